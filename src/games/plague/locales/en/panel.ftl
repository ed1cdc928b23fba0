# A question or a warning has two lines of a phone: about 85 characters.

prompt-over = The game is over.

## The humans

prompt-nobody-conscious = You have no human on their feet.
prompt-zombies-moving = The zombies are moving.
prompt-done = You have done all you can this round.
prompt-any-human = Choose a move for any of your humans.
prompt-actions =
    { $who } has { $actions ->
        [one] 1 action
       *[other] { $actions } actions
    } ⚡.
prompt-reach =
    Up to { $attacks ->
        [one] 1 attack
       *[other] { $attacks } attacks
    } ⚠ can reach this spot.
prompt-places =
    { $places ->
        [one] 1 place
       *[other] { $places } places
    } to search.
prompt-shared =
    { $nearer ->
        [true] { $other } is nearer the { $place }.
       *[false] { $other } is as near the { $place }.
    }
prompt-two-weapons = { $who } can keep only one weapon. Which goes?
prompt-walk = Where does { $who } go?
prompt-act = What does { $who } do?
prompt-who = Who goes next?
danger-knockout =
    { $who } could be knocked out: { $attacks ->
        [one] 1 attack is
       *[other] { $attacks } attacks are
    } in reach.
danger-death =
    { $who } could die: { $attacks ->
        [one] 1 attack is
       *[other] { $attacks } attacks are
    } in reach.
danger-time =
    { $rounds ->
        [one] Last round: get away now, or the zombies win.
       *[other] The zombies win in { $rounds } rounds.
    }

## The zombies

prompt-horde =
    Give orders, or advance.
    { $who }: { $odds }.
    .quiet = Nobody is in reach yet. Give orders, or advance.
    .idle = Your orders bring no attack. Change them, or advance.
prompt-cards =
    { $cards ->
        [smash] A card lets you smash one barricade, but only before you advance.
        [raise] A card lets you raise the { $card }, but only before you advance.
       *[both] Cards let you smash a barricade and raise a zombie before you advance.
    }
prompt-picked = Where does { $zombie } go?
prompt-group = How many go, and where?
prompt-smash = Which barricade goes?
prompt-raise = Where does the { $card } rise?
prompt-humans-moving = The humans are moving.
danger-car = The humans could drive off: { $chance } a try. Send zombies to the car.
danger-sealed =
    { $open ->
        [0] The house is barred: the humans win once it is clear.
        [one] 1 more barricade could seal the house.
       *[other] { $open } more barricades could seal the house.
    }

## What an advance would bring

preview = If the zombies advance now:
preview-no-attacks = If the zombies advance now, none gets to attack.
preview-attacks =
    - { $who }, { $attacks ->
        [one] 1 attack
       *[other] { $attacks } attacks
    } by { $zombies }: { $odds }.
preview-brief = { $who }: { $odds }.
preview-passed = - { $who }, if attacks pass on from a neighbour who dies: { $odds }.
odds-dead = { $chance } to die
odds-down = { $chance } to pass out
odds-wounded = { $chance } to be hurt
