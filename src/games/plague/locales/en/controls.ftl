# The panel's own buttons and menus. Two buttons share about 36 characters, and four about 28.
# ⚡ counts the actions that a move costs, and ⚠ the attacks that could follow it.

control-more = More…

## The humans

control-towards = → { $place }
    .arrive = To { $place }
    .arrived = At { $place }
    .blocked = No way to { $place }
    .seated = In the car
control-cost =
    { $attacks ->
        [0] { $label } ⚡{ $actions }
       *[other] { $label } ⚡{ $actions } ⚠{ $attacks }
    }
control-search = Search
    .again = Search again
control-board = Get in
control-start = Start car { $chance }
control-attack = Hit { $zombie } { $chance }
control-shoot = Shoot { $zombie } { $chance }
control-aim = Aim
control-heal = Heal { $other }
control-reload = Reload
control-hurry = Hurry
control-barricade = Barricade
control-unbar = Unbar
control-lift = Carry { $other }
control-lower = Set down
control-take = Take { $item }
control-drop = Drop { $item }
control-weapons = Compare them, or give one away…
control-walk = Walk…
    .places = Towards a place…
    .cells =
        { $edition ->
            [hex] To a hex…
           *[square] To a square…
        }
    .stuck = { $who } has nowhere to step.
control-retreat = Back off
    .safe = No zombie can reach { $who } here.
    .cornered = { $who } can reach nowhere safer.
control-site = { $label } · not searched
    .others = { $label } · searched by another
    .own = { $label } · searched
control-act = Act…
    .all = All that { $who } can do…
    .none = { $who } has nothing to use, and nothing in reach.
control-who = Who…
    .spent = { $who } has nothing left to do this round.
control-rest = Done
    .overloaded = A second weapon must go first.

## The zombies

control-zombie = Order one zombie…
control-advance =
    { $attacks ->
        [0] Advance
        [one] Advance · 1 attack
       *[other] Advance · { $attacks } attacks
    }
control-unleash = Order { $zombie } and advance…
control-direct = Order { $zombie } without advancing…
control-nearby =
    { $edition ->
        [hex] A hex nearby…
       *[square] A square nearby…
    }
control-strike =
    { $attacks ->
        [0] It gets no attack this turn
        [one] It attacks { $who } once this turn
       *[other] It attacks { $who } { $attacks } times this turn
    }
control-send = Send…
    .group =
        { $group ->
            [all] All
           *[number] Nearest { $group }
        }
    .where = Where to…
control-smash = Smash…
control-raise = Raise…
