# A rule in one line, of at most 44 characters.

## For the humans

tip-turn = Search all 6 🔍 places, then start the car.
tip-signs = ⚡ is actions spent; ⚠ is attacks risked.
tip-reach =
    { $edition ->
        [hex] Red hexes are in a zombie's reach.
       *[square] Red squares are in a zombie's reach.
    }
tip-unarmed = Bare hands need a double 6 to kill.
tip-stride =
    An action is { $stride ->
        [one] 1 step
       *[other] { $stride } steps
    }, a search or an attack.
tip-numbers = Z7 is the zombie with a 7 on it.
tip-car = Only those in the car win.

## For the zombies

tip-horde = You win when no human is left conscious.
tip-orders = An order stands until you change it.
tip-ambush = Stand at a car door to block it.

## For both

tip-unconscious = At 0 lives, a { $roll }+ kills. Heal them!
    .outright = At 0 lives, any attack kills. Heal them!
tip-oops =
    { $endsTurn ->
        [true] A 1 empties a gun, or ends a melee turn.
       *[false] A 1 empties a gun, or wastes a swing.
    }
tip-barricade = It takes { $crowd } zombies to break a barricade.
tip-keys = The driver must hold the Keys.
