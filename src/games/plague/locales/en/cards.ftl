# The finds. A title starts a line or stands alone.

find-knife = kitchen knife
    .title = Kitchen knife
find-bat = baseball bat
    .title = Baseball bat
find-hockey-stick = hockey stick
    .title = Hockey stick
find-axe = wood axe
    .title = Wood axe
find-chainsaw = chainsaw
    .title = Chainsaw
find-pistol = pistol
    .title = Pistol
find-rifle = rifle
    .title = Rifle
find-shotgun = shotgun
    .title = Shotgun
find-double-barrel = double-barrel
    .title = Double-barrel
find-ak-47 = AK-47
    .title = AK-47
find-ammo = ammunition
    .title = Ammunition
find-first-aid = first-aid kit
    .title = First-aid kit
find-bandage = bandage
    .title = Bandage
find-drink = energy drink
    .title = Energy drink
find-surprise = Surprise
    .title = Surprise
    .text = A zombie lurches out of hiding. Whoever kills it draws a find.
find-stench = Stench of Fear
    .title = Stench of Fear
    .text = Every zombie has twice the actions on their next turn.
    .now = Every zombie has twice the actions this turn.
find-resident = Dead Resident
    .title = Dead Resident
    .text = On their next turn, the zombies may raise one more in an empty room.
    .now = The zombies may raise one more in an empty room now, or lose the card.
find-smash = Smash
    .title = Smash
    .text = On their next turn, the zombies may tear down one barricade.
    .now = The zombies may tear down one barricade now, or lose the card.
find-planks = Lucky Planks
    .title = Lucky Planks
    .text = The next barricade is free, and can go up on any door or window.
find-eureka = Eureka
    .title = Eureka
    .text = Draw two more finds.
find-keys = Keys
    .title = Keys
    .text = Whoever holds them can start the car.
empty-gun = empty { $gun }
    .title = Empty { $gun }

## What a card says, from its figures

or-more =
    { $roll ->
        [6] 6
       *[other] { $roll }+
    }
card-melee = Roll { or-more } to kill.
card-kicks-back = An Oops costs you a life.
card-gun = Range { $range }. Roll { or-more } to kill.
card-spread = Also rolls for all beside the target.
card-loads = Empty after { $loads } Oops.
card-club = As a club, { or-more }.
card-no-club = No use as a club.
card-reload = Reloads your gun.
card-heal =
    Gives { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    } back to you or someone next to you.
card-hurry =
    Gives you { $actions ->
        [one] 1 more action
       *[other] { $actions } more actions
    } this turn.
card-line = - **{ $title }:** { $text }

## Whole sentences, one after another

two-sentences = { $first } { $second }
