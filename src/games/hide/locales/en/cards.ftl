## Survivor cards

survivor-label =
    { $kind ->
        [hiding] { $card } (hide { $value })
        [weapon] { $card } (fight { $value })
        [scavenge] { $card } (loot { $value })
       *[burden] { $card } (burden)
    }
survivor-effect =
    { $kind ->
        [hiding] Only Seek { $value } or more finds you
        [weapon]
            { $value ->
                [one] Flip 1 card in a fight
               *[other] Flip { $value } cards in a fight
            }
        [scavenge]
            { $value ->
                [one] Draw 1 loot card of unknown worth
               *[other] Draw { $value } loot cards of unknown worth
            }
       *[burden] Must be played, as an extra card
    }
# What a survivor's played cards and gear come to.
stance =
    { $hide ->
        [0] no hiding place, { stance-figures }
       *[other] hide { $hide }, { stance-figures }
    }
    .opening =
        { $hide ->
            [0] No hiding place, { stance-figures }
           *[other] Hide { $hide }, { stance-figures }
        }
stance-figures =
    { $loot ->
        [0] fight { $flips }, noise { $noise }
       *[other] fight { $flips }, loot { $loot }, noise { $noise }
    }

## Zombie cards

zombie-label =
    { $kind ->
        [seek] Seek { $value }
        [bite] Bite { $value }
       *[hunter] Hunter
    }
zombie-effect =
    { $kind ->
        [seek] Finds a target who hides at { $value } or less
        [bite]
            { $value ->
                [one] Fights a found target with 1 card
               *[other] Fights a found target with { $value } cards
            }
       *[hunter] The next loudest is attacked too
    }

## Loot cards

gear-power =
    { $power ->
        [quiet] You make { $amount } less noise
        [rescue]
            { $amount ->
                [one] Eat it after losing a fight to flip 1 more card
               *[other] Eat it after losing a fight to flip { $amount } more cards
            }
        [extraLoot] Draw { $amount } extra loot in a round when you scavenge
       *[bareHands] With no weapon you flip { $amount } cards, not 1
    }
# Stands for the gear that is eaten, in a pack that has none.
rescue-unnamed = food
loot-label =
    { $stars ->
        [0] { $card } (junk)
       *[other] { $card } ({ $stars }★)
    }
wealth =
    { $pieces ->
        [0] { $stars }★
       *[other] { $stars }★ with { $gear }
    }

## Fight cards

more-cards =
    { $flips ->
        [1] one more card
        [2] two more cards
       *[other] { $flips } more cards
    }
best-flip = **{ $number }**

## Any card in a list

copies =
    { $copies ->
        [one] { $card }
       *[other] { $card } ×{ $copies }
    }
