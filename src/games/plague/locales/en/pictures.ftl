## Alt text

caption-board = A house and a car seen from above.
caption-panel = The part of the board that you are asked about, with your moves and your goal marked.
caption-ending = A poster: { $winners }. It shows each human's route, who turned up each find and in which round, and three turning points.
caption-hand = Your figures and what they hold.
caption-turn =
    { $side ->
        [humans] { $heading }: the humans.
        [zombies] { $heading }: the zombies.
       *[neither] { $heading }.
    }
caption-human = { $who }: { $condition }.
caption-totals =
    { $zombies ->
        [one] 1 zombie
       *[other] { $zombies } zombies
    }; { $places ->
        [one] 1 place
       *[other] { $places } places
    } left to search.

## Banners

banner-zombies-win = The zombies win
banner-humans-win = The humans win
banner-search =
    { $places ->
        [one] 1 place
       *[other] { $places } places
    } to search
banner-get-to-car = Get to the car
banner-start-car = Start the car
banner-hand = What you carry
banner-horde = Your horde

## The goal, on a panel

goal-search =
    Search { $places ->
        [one] 1 more place
       *[other] { $places } more places
    }, then drive off
goal-keys = Fetch the Keys, then drive off
goal-car = Get in the car and roll a 6
goal-horde =
    { $humans ->
        [one] Knock out the last human
       *[other] Knock out all { $humans } humans
    }
goal-rivals =
    They need { $places ->
        [one] 1 search
       *[other] { $places } searches
    }, then the car
goal-car-open = They need only start the car

## The poster

poster-finds = Finds, by round
poster-escaped = Escaped
poster-sealed = Safe inside
poster-left = Left behind
poster-overrun = Overrun
poster-winners =
    { $count ->
        [one] { $players } wins.
       *[other] { $players } win.
    }

## Labels

label-prospect = { $who }: { $odds }
label-human = { $who } { $lives }/{ $full }
label-car-door = car door
label-empty-gun = Empty
label-no-cards = No cards
label-down = Down
label-dead = Dead
label-unarmed = Bare hands

## The cover

cover-tagline = Ransack the house and start the car. One of you is the horde.
cover-players = 2-6 players
cover-editions = Squares or hexes
