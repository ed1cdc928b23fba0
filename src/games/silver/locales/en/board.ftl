heading-choosing = Choosing characters
heading-round =
    { $round ->
        [0] Opening
       *[other] Round { $round }
    }

## The text board

board-mission = **{ $mission }.** { $goal }
board-pick = { $who }: { $character }
board-no-pick = { $who }: still choosing
board-round = **{ heading-round }**, infection level { $level }.
board-bearings = Columns run from A in the west to { $column } in the east, rows from 1 in the north to { $rows } in the south.
board-exit = { $exit } ({ $cell }): { $state }.
board-fled = **{ $who }** ({ $character }) has fled, with { infection-cards }.
board-risen = **{ $who }** ({ $character }) is dead, and walks as { $zombie }.
board-dead = **{ $who }** ({ $character }) lies dead at { $cell }, with { $items }.
board-player =
    { "" }**{ $who }** ({ $character }){ $zombie ->
        [true] , **zombie**, at
       *[false] { " " }at
    } { $cell }, { $place }. Health { $health }/{ $most }, { infection-cards }. Holds { $weapon }; pack: { $items }.
    - Zombies: { $zombies }. Clear cells: { $ways }.
    - Doors: { $doors }.
board-door = { $building } { $cell } ({ $facts }) { $bearing }
board-unexplored = unexplored
board-zombies = Zombies: { $zombies }.
board-sites = Unseen “?” tokens: { $unseen }. Found blocked: { $blocked }.
board-route =
    Way to { $goal }, { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }: { $corners }{ $cut ->
        [true] …
       *[false] { "" }
    }
board-turn = { $who } is to play, with { $stamina } stamina.
goal-zombie = Hunt the living. You win if an infected player escapes, or if nobody does. But if the last exit closes with nobody out, you lose too.
board-arrived = you are there
list-none = none
list-more = { $count } more
bearing = { $distance } { $direction }
bearing-here = here
clock-next =
    { $check ->
        [true] Next Event and card check: round { $round }.
       *[false] Next Event: round { $round }.
    }
clock-bombs = Bombs: after round { $round }.
clock-overdue = The bombs may fall at the end of any round.
exit-gone = gone
exit-unseen = not seen yet
exit-grounded = nobody can fly
special-waiting = { $special }: in the { $building } (door at { $cell }).
special-held = { $special }: with { $who }.
special-safe = { $special }: out of the city.
special-lost = { $special }: lost.

## Alt text

caption-cast = The characters to choose from: { $characters }.
caption-taken = { $character } (taken by { $who })
caption-city =
    A map of { $bombed ->
        [true] Silver City in flames
       *[false] Silver City
    } in round { $round }, with { $zombies ->
        [one] { $zombies } zombie
       *[other] { $zombies } zombies
    }.
caption-figure = { $who } is at { $cell }, { $place }.
caption-sheet = The { $character }'s sheet: { $health } health, holding { $weapon }, with { $items } in the pack.
caption-secrets = In secret: { $cards }.
caption-finds = No room for { $items }.
caption-tie = A close view of the streets, with your choices marked.
caption-streets = The streets around { $cell }, { $place }. Zombies near: { $zombies }.
caption-health = { $who } has { $health } health.
caption-way = Steps to { $goal }: { $steps }.
caption-prey = Steps to { $who }, who has { $health } health: { $steps }.
caption-poster = A poster of the game: each player's route across the city, when each Infection card was dealt and revealed, and three turning points.
