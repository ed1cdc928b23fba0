## Alt text

caption-board = A house, garage and car seen from above.
caption-panel = The house and yard.
caption-close-up = The ground around { $who }, with the moves marked.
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
banner-actions =
    { $who }: { $actions ->
        [one] 1 action
       *[other] { $actions } actions
    }
banner-picked = Where does { $zombie } go?
banner-preview = If you advance
banner-hand = What you carry
banner-horde = Your horde

## Labels

label-car-door = car door
label-empty-gun = Empty
label-no-cards = No cards
label-down = Down
label-dead = Dead
label-zombies =
    { $zombies ->
        [one] 1 zombie
       *[other] { $zombies } zombies
    }
label-finds =
    { $finds ->
        [one] 1 find
       *[other] { $finds } finds
    }
    .note = left in the deck

## The cover

cover-tagline = Ransack the house and start the car. One of you is the horde.
cover-players = 2-6 players
cover-editions = Squares or hexes
