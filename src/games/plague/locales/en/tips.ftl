# A rule in one line, of at most 44 characters.

## For the humans

tip-turn = Search all { $places } 🔍 places, then start the car.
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
tip-numbers = Each Z number is written on its zombie.
tip-haunt = Under More, send two zombies each round.
tip-car = Only those in the car win.

## For the zombies

tip-orders = An order stands until you change it.
tip-chat = The horde may go on without you: see /rules.
tip-ambush = Zombies sent to the car block its doors.

## For both

tip-unconscious = At 0 lives, a { $roll }+ kills. Heal them!
    .outright = At 0 lives, any attack kills. Heal them!
tip-finish = At 0 lives, a { $roll }+ kills and adds a zombie.
    .outright = At 0 lives, one more attack makes a zombie.
tip-oops =
    { $endsTurn ->
        [true] A 1 empties a gun, or ends a melee turn.
       *[false] A 1 empties a gun, or wastes a swing.
    }
tip-barricade = It takes { $crowd } zombies to break a barricade.
tip-keys = The driver must hold the Keys.
