## Setting up

story-briefed = Silver City has fallen to the dead, and the bombers are on their way. { $goal }
story-picked = { $who } is the { $character }.
story-started =
    { $grounded ->
        [true] **Nobody can fly**, so the helicopter is no way out. { $who } goes first.
       *[false] { $who } goes first.
    }

## Actions

story-walked =
    { $halted ->
        [true] { $who } stops short at { $cell } ({ $place }).
       *[false] { $who } goes to { $cell } ({ $place }).
    }
story-waited = { $who } stays put.
story-pushed = { $who } shoves { $other } to { $cell }.
story-checked =
    { $who } tries the { $building } (🎲 { $roll }): { $barricades ->
        [0] not barricaded
        [one] { $barricades } barricade on each door
       *[other] { $barricades } barricades on each door
    }.
story-opened = { $who } opens the { $building } door.
story-indoor-card =
    Indoor card: *{ $card }*, with { $boxes ->
        [0] no new boxes
        [one] { $boxes } box to loot
       *[other] { $boxes } boxes to loot
    }.
story-barricaded = { $who } barricades the { $building } door.
story-unbarred = { $who } pulls a barricade off the { $building } door. { story-barricades-left }
story-barricades-left =
    { $left ->
        [0] No barricade is left.
        [one] { $left } barricade left.
       *[other] { $left } barricades left.
    }
story-attacked =
    { $who } { $manner ->
        [teeth] lunges at { $target } (🎲 { $rolls })
        [fists] punches { $target } (🎲 { $rolls } on a d8)
        [swing] swings { $weapon } at { $target } (🎲 { $rolls } on a d8)
       *[fire] fires { $weapon } at { $target } (🎲 { $rolls } on a d8)
    } and { $struck ->
        [zombie] **kills it**
        [door] breaks it
        [player] **deals 1 wound**
       *[nothing] misses
    }{ $ammoSpent ->
        [0] .
       *[other] , using up { $ammoSpent } ammo.
    }
story-barricade = the barricade on the { $building } door
story-healed =
    { $self ->
        [true] { $who } uses a medkit: { $health } health.
       *[false] { $who } uses a medkit on { $patient }: { $health } health.
    }
story-fed = { $who } feeds: { $health } health.
story-site-horde = **A horde** fills { $place } at { $cell }.
story-site-clear = { $place } at { $cell } is clear.
story-site-blocked = { $place } at { $cell } is **blocked**.
story-exit-revealed = **The { $exit } card turns over: { $card }.**
story-looked = { $who } gets a look at the helipad, and may tell you what is there. Or lie.
story-heliport-seen = Secret: the { $pilot } sees { $card }.

## Gear

story-packed = { $who } has packed { $items }.
story-looted = { $who } opens a box. *{ $card }*: { $items }.
story-looted-zombie = { $who } opens a box. *{ $card }*!
story-looted-nothing = { $who } opens a box. It is empty.
story-equipped = { $who } takes up the { $weapon }.
story-bare-handed = { $who } goes bare-handed.
story-dropped = { $who } throws away { $item }.
story-supplied =
    { $count ->
        [0] Ammo for nobody.
       *[other] Ammo for { $who }.
    }
story-gave = { $who } gives { $other } { $ware }.
story-took = { $who } takes { $ware } from the body of { $other }.
story-offered = { $who } offers { $other } { $gives } for { $asks }.
story-traded = { $who } accepts.
story-declined = { $who } declines.
story-withdrew = { $who } calls off the trade.
story-special-taken =
    { $person ->
        [true] **{ $who } now escorts { $special }.**
       *[false] **{ $who } finds { $special }.**
    }

## Zombies

# A new zombie may take the number of one that has gone.
story-zombie-at = a new { $zombie } at { $cell }
story-appeared-street =
    { $count ->
        [one] A zombie comes out of an unwatched side street: { $where }.
       *[other] { $count } zombies come out of unwatched side streets: { $where }.
    }
story-appeared-indoors =
    { $count ->
        [one] A zombie is inside: { $where }.
       *[other] { $count } zombies are inside: { $where }.
    }
story-appeared-closet =
    { $count ->
        [one] A zombie bursts out: { $where }.
       *[other] { $count } zombies burst out: { $where }.
    }
story-appeared-horde =
    { $count ->
        [one] A zombie turns to look: { $where }.
       *[other] { $count } zombies turn to look: { $where }.
    }
story-appeared-event =
    { $count ->
        [one] A zombie arrives: { $where }.
       *[other] { $count } zombies arrive: { $where }.
    }
story-shambled =
    { $count ->
        [one] { $zombie } shuffles closer.
       *[other] { $count } zombies shuffle closer.
    }
story-mauled =
    { $zombies } { $count ->
        [one] attacks
       *[other] attack
    } { $who } (🎲 { $rolls }): { $wounds ->
        [one] **{ $wounds } wound**
       *[other] **{ $wounds } wounds**
    }, { $health } health left.
story-missed =
    { $count ->
        [one] { $zombies } attacks { $who } (🎲 { $rolls }) and misses.
       *[other] { $zombies } attack { $who } (🎲 { $rolls }) and miss.
    }
story-battered = The dead batter the { $building } door (🎲 { $rolls }). { story-barricades-left }
story-haunted =
    { $spares ->
        [true] The ghost of { $who } holds the horde back from { $other }.
       *[false] The ghost of { $who } sets the horde on { $other }.
    }
story-drifted =
    { $count ->
        [one] { $count } idle zombie wanders off.
       *[other] { $count } idle zombies wander off.
    }

## Infection, death and escape

story-cards-drawn = { $who } takes **{ infection-cards }**, face down.
story-cards-passed = { $who } takes **{ infection-cards }** from { $other }, face down.
story-card-seen = Only you know: you got { $cards }.
story-cards-called = Card check: { $who } must show an Infection card.
story-cards-shown = Cards up: { $shown }.
story-shows-clean = { $who } shows clean
story-shows-infected = { $who } shows **infected**
story-turned =
    { $willing ->
        [true] **{ $who } shows an infected card and turns into a zombie.**
       *[false] **{ $who } turns into a zombie.**
    }
story-last-infected = { $who } is the last one alive, and infected. The game is ending before their chance to turn, so they turn at once.
story-put-down = **{ $who } is put down** at { $cell }.
story-died = **{ $who } dies** at { $cell }{ $holds ->
        [true] , holding { $cards }.
       *[false] .
    }{ $rises ->
        [true] { " " }The body gets up again.
       *[false] { "" }
    }
story-fled = **{ $who } { $count ->
        [one] flees
       *[other] flee
    } { $exit ->
        [heliport] by helicopter
        [pier] by boat
       *[bridge] over the bridge
    }.**

## The clock

story-round = **Round { $round }: the infection level rises to { $level }.** Unwatched side streets bring up to { $zombies ->
        [one] { $zombies } zombie
       *[other] { $zombies } zombies
    } a turn.
story-event-applied = Event: **{ $name }.** { $flavour } { $effect }
story-event-redrawn = Event: **{ $name }.** That exit has been seen, so another is drawn.
story-event-void = Event: **{ $name }.** That exit is closed, so nothing happens.
story-no-time-bombs = **Bombs away!**
story-no-time-approaching = No Time card: engines overhead, but no bombs yet.
