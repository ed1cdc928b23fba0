### The short account. A phone shows about 42 characters on a line. No markdown: the poster prints these too.

news-grounded = Nobody can fly, so the helicopter is no use.
news-walked =
    { $halted ->
        [true] { $who } stops short at { $cell }, { $place }.
       *[false] { $who } goes to { $place } ({ $cell }).
    }
news-checked =
    { $barricades ->
        [0] The { $building } is not barricaded.
        [one] The { $building } is barricaded.
       *[other] The { $building } has { $barricades } barricades a door.
    }
news-unbarred =
    { $left ->
        [0] { $who } clears the { $building } door.
       *[other] { $who } pulls a barricade off the { $building }.
    }
news-site-clear = { $place } is clear.
news-site-blocked = { $place } is blocked.
news-site-horde = A horde fills { $place }!
news-exit = At the { $exit }: { $card }.
news-looked = Only { $who }, the { $pilot }, has seen whether a helicopter waits.

## Fights

news-dice = 🎲 { $rolls }
news-ammo = That uses { $ammo } ammo.
news-fought =
    { $hits ->
        [0] { $who } misses a zombie.
        [one] { $who } kills a zombie.
       *[other] { $who } kills { $hits } zombies.
    }
news-smashed =
    { $hits ->
        [0] { $who } fails to break the { $building } barricade.
        [one] { $who } breaks a { $building } barricade.
       *[other] { $who } breaks { $hits } { $building } barricades.
    }
news-bit =
    { $hits ->
        [0] { $who } lunges at { $other } and misses.
        [one] { $who } bites { $other }.
       *[other] { $who } bites { $other } { $hits } times.
    }
news-struck =
    { $hits ->
        [0] { $who } attacks { $other } and misses.
        [one] { $who } wounds { $other }.
       *[other] { $who } wounds { $other } { $hits } times.
    }
news-bitten =
    { $wounds ->
        [one] { $who } is bitten, down to { $health } health.
       *[other] { $who } is bitten { $wounds } times, down to { $health } health.
    }
news-dodged =
    { $count ->
        [one] A zombie reaches { $who }, but its bite misses.
       *[other] { $count } zombies reach { $who }, but their bites miss.
    }
news-battered =
    { $left ->
        [0] The dead break the { $building } door.
       *[other] The dead batter the { $building } door.
    }
news-appeared-street =
    { $count ->
        [one] A zombie comes out of a side street.
       *[other] { $count } zombies come out of side streets.
    }
news-appeared-indoors =
    { $count ->
        [one] A zombie waits inside { $place }.
       *[other] { $count } zombies wait inside { $place }.
    }
news-appeared-closet =
    { $count ->
        [one] A zombie bursts out of a closet!
       *[other] { $count } zombies burst out of closets!
    }

## Gear

news-looted = { $who } finds { $items }.
news-traded = { $who } trades { $other } { $gives } for { $asks }.
news-declined = { $who } turns down the trade.
news-special =
    { $person ->
        [true] { $who } now escorts { $special }.
       *[false] { $who } finds { $special }.
    }

## Infection, death and escape

news-cards-taken =
    { $count ->
        [one] { $who } takes a secret Infection card.
       *[other] { $who } takes { $count } secret Infection cards.
    }
news-cards-shown = Card check: { $shown }.
news-shows-clean = { $who } shows clean
news-shows-infected = { $who } shows infected
news-last-infected = { $who }, the last one alive, is infected.
news-turned = { $who } turns into a zombie!
news-died =
    { $rises ->
        [true] { $who } dies infected, and gets up again.
       *[false] { $who } dies.
    }
news-put-down = { $who } is put down for good.
news-fled =
    { $who } { $count ->
        [one] escapes
       *[other] escape
    } { $exit ->
        [heliport] by helicopter
        [pier] by boat
       *[bridge] over the bridge
    }.

## The clock

news-level =
    { $count ->
        [one] City infection level { $level }: still at most 1 new zombie a turn.
       *[other] City infection level { $level }: up to { $count } new zombies a turn.
    }
news-no-time-bombs = The bombs fall.
news-no-time-approaching = Engines overhead, but no bombs yet.
news-round = Round { $round } begins.
news-closing-in = The dead close in.
news-quiet = The streets are quiet.

## Turns played for someone who was away

recap-walked =
    Played for you: { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } to { $place }{ $kills ->
        [0] .
        [one] , and a zombie killed.
       *[other] , and { $kills } zombies killed.
    }
recap-held =
    { $kills ->
        [0] Played for you: you held your ground.
        [one] Played for you: a zombie killed.
       *[other] Played for you: { $kills } zombies killed.
    }
