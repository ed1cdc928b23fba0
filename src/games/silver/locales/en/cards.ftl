## Infection cards

infection-clean = clean
    .count =
        { $count ->
            [one] { $count } clean card
           *[other] { $count } clean cards
        }
infection-infected = infected
    .count =
        { $count ->
            [one] { $count } infected card
           *[other] { $count } infected cards
        }
infection-cards =
    { $count ->
        [one] { $count } Infection card
       *[other] { $count } Infection cards
    }
no-cards = no cards

## What Event cards do

effect-next-card = The top { $exit } card is discarded. The next one counts; with none left, that exit is closed.
effect-swarm = { $count } zombies gather at the { $exit }, and stay.
effect-turn-up = The { $exit } card is turned face up.
effect-ambush = A zombie climbs out { $steps } steps from each living player who is outdoors.
effect-lurch = The zombies act once more.
effect-supply = Each living player with room for it gets 1 ammo.
