# The short account. A phone shows about 42 characters on a line. The poster draws these too, so they have no markup.

## Walking and searching

news-moved =
    { $count ->
        [one] { $humans } moves to { $cell }.
       *[other] { $humans } move on.
    }
news-held =
    { $count ->
        [one] { $humans } stays put.
       *[other] { $humans } stay put.
    }
news-found = { $who } finds the { $find }.
    .nothing = { $who } searches, but nothing is left.
news-searched = { $who } searches the { $place }: { $find }.
    .also = { $place } searched. { $result }
news-card = { $title }: { $text }
news-keys = { $who } finds the car's Keys!
news-ambush = A zombie lurches out at { $who }!
news-frenzy = { $who } draws { $find }: zombies get { $actions } actions for a turn.
news-raise = { $who } wakes the { $find }.
news-smash = { $who } draws { $find }: the horde may break a barricade.
news-barricade = { $who } finds { $find }: a free barricade.
news-draw =
    { $find }! { $who } draws { $finds ->
        [one] 1 more find
       *[other] { $finds } more finds
    }.

## Fighting

news-attack =
    .killed = { $who } kills a zombie (🎲 { $dice }).
    .pushed = { $who } shoves a zombie back (🎲 { $dice }).
    .staggered = { $who } only staggers a zombie (🎲 { $dice }).
    .missed = { $who } misses (🎲 { $dice }).
    .turn-lost = { $who } slips, and loses the turn (🎲 { $dice }).
    .action-lost = { $who } slips (🎲 { $dice }).
    .emptied = { $who }'s gun runs empty (🎲 { $dice }).
    .misfired = { $who } misfires, but can fire again (🎲 { $dice }).
    .kicked-back = The { $weapon } costs { $who } a life (🎲 { $dice }).
news-fight =
    { $kills ->
        [0] { $who } fights, but kills nothing.
        [one] { $who } kills a zombie.
       *[other] { $who } kills { $kills } zombies.
    }
news-emptied = { $who }'s gun runs empty.
news-kicked-back = The { $weapon } costs { $who } a life.
news-sprayed = A gun's spread wounds { $who }.

## Wounds

news-bitten =
    { $wounds ->
        [one] { $who } is bitten
        [2] { $who } is bitten twice
       *[other] { $who } is bitten { $wounds } times
    }: { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    } left.
    .several = Bitten: { $humans }.
    .one = { $who } (now ♥{ $lives })
news-unharmed = Every attack on { $humans } misses.
news-fainted = { $who } falls unconscious.
news-died = { $who } dies, and rises as a zombie.
news-healed = { $other } is patched up to { $lives } lives.
news-revived =
    { $other } comes round with { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }.

## The house and the car

news-broke = The { $opening } barricade falls.
news-car-opened = All is searched: the car is open.
news-started = { $who } starts the car!
news-stalled =
    { $tries ->
        [one] The engine coughs and dies (🎲 { $die }).
       *[other] { $tries } tries, and the engine will not start.
    }

## The zombies

news-horde =
    { $moved ->
        [true] The horde shambles on.
       *[false] The horde holds its ground.
    }
    .grows =
        { $moved ->
            [true] The horde moves. { $arrivals ->
                [one] 1 more zombie arrives
               *[other] { $arrivals } more zombies arrive
            }.
           *[false] { $arrivals ->
                [one] 1 more zombie arrives
               *[other] { $arrivals } more zombies arrive
            }.
        }

## Turns that were played for the reader

recap-walked = Played for you: { $stops }.
    .one = { $who } to { $cell }
recap-held = Played for you: { $humans } stayed put.
recap-advanced =
    Played for you: { $advances ->
        [one] 1 advance
       *[other] { $advances } advances
    }.
