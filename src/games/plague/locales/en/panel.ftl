prompt-over = The game is over.

## The humans

prompt-nobody-conscious = You have no human on their feet.
prompt-zombies-moving = The zombies are moving.
prompt-done = You have done all you can this round.
prompt-actions =
    {""}**{ $who } has { $actions ->
        [one] 1 action
       *[other] { $actions } actions
    }.**
prompt-danger =
    Up to { $attacks ->
        [one] 1 attack
       *[other] { $attacks } attacks
    } can reach this spot.
prompt-two-weapons = **{ $who } can keep only one weapon.** Which goes?
prompt-human = - **{ $who }:** { $condition }; { $items }
prompt-hurt = - Hurt: { $humans }
prompt-in-brief = { $who } ({ health })
prompt-dead = - **{ $humans }:** dead

## The zombies

prompt-horde =
    {""}**You command { $zombies ->
        [one] 1 zombie
       *[other] { $zombies } zombies
    }.**
prompt-picked = **Where does { $zombie } go?** It is at { $cell }.
prompt-humans-moving = The humans are moving.
prompt-goals = Orders: { $goals }.
preview = If you advance now:
preview-no-attacks = If you advance now, no zombie gets to attack.
preview-wound =
    - { $attacks ->
        [one] 1 attack
       *[other] { $attacks } attacks
    } on { $who } ({ health }, { $chance } to wound) by { $zombies }
preview-death =
    - { $attacks ->
        [one] 1 attack
       *[other] { $attacks } attacks
    } on { $who } (unconscious, { $chance } to die) by { $zombies }
preview-sure-death =
    - { $attacks ->
        [one] 1 attack
       *[other] { $attacks } attacks
    } on { $who } (unconscious, sure to die) by { $zombies }
