## What is asked

ask-victim = **{ $zombie } can reach more than one player. You choose whom it attacks.**
ask-step = **{ $zombie } has more than one way to go. Where does it step?**
ask-some-zombie = A zombie
ask-order = **These zombies are equally near. Which acts first?**
ask-place = **Where does the next zombie appear?**
ask-heir = **Who looks after { $special } now?**
ask-trade-sent = You offered { $who } { $gives } for { $asks }. Wait, or call it off and play on.
ask-trade-terms = **Your offer to { $who }:** you give { $gives } and get { $asks }. Add items, then send it. Both packs need room.
ask-trade-answer = **{ $who } offers you { $gives } for { $asks }.**
ask-trade-wait = { $who } is working out an offer.
ask-turn = **{ $stamina } stamina to spend.**
ask-pack = **No room for { $item }.** Drop something, or leave it.
ask-end = **No stamina left.** End your turn when you are ready.
ask-show = **Pick an Infection card to show.** All are turned over together.
ask-character = **Pick your character.** First come, first served.
ask-character-no-pilot = Only the Pilot can fly the helicopter, and nobody has picked the Pilot yet.

## How the player is doing

panel-fled = You have fled the city. Keep your cards to yourself until the end.
panel-dead = You are dead, and out of the game.
panel-risen = You are dead. Your body walks on without you.
panel-figure =
    { $zombie ->
        [true] Zombie { $character }
       *[false] { $character }
    } at { $cell }, { $place }. Health { $health }/{ $most }.
panel-zombie-goal = You win if an infected player escapes, or if nobody does. But if the last exit closes with nobody out, you lose too.
panel-zombies = Zombies near: { $zombies }.
panel-exposed = **You become a zombie in round { $round }**, unless you escape or get a clean card first.

## Exits

panel-exit-here = { $exit } here
panel-exit-away =
    { $exit } { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
panel-exit-past = { panel-exit-away } past { $zombie }
panel-exit-seen = { $way } ({ $state })
panel-none-seen = None has been seen yet, and any may be useless.
panel-exits = Exits: { $ways }.
panel-exit-closed = { $exit }: { $state }.
panel-unseen = Not seen yet: { $exits }.
