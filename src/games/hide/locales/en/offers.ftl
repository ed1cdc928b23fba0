offer-watch = Face the zombies
offer-burdens = Play your burdens
offer-play-detail =
    { $takesTarget ->
        [true] { stance.opening } (takes the Target). { $risk }
       *[false] { stance.opening }. { $risk }
    }
offer-keep = Attack with { $card }
offer-eat = Eat the Protein Bar
    .detail = Flip { $flips } more cards: { $chance } to match the zombie's { $best }. Costs its star
offer-succumb = Take the bite
    .detail =
        { $loses ->
            [true] You lose the game
           *[false] You lose all your loot and join the horde
        }
    .confirm =
        { $loses ->
            [true] You will be bitten, and lose the game.
           *[false] You will be bitten, and lose all your loot and join the horde.
        }

## The chance of being bitten. It is rough when a zombie player has picked a card.

risk-none = Bite risk 0%
risk =
    { $rough ->
        [true] Bite risk about { $chance }
       *[false] Bite risk { $chance }
    }
risk-if-loudest = { risk } if loudest
risk-from-hunters =
    { $hunters ->
        [one] { risk }, from a Hunter
       *[other] { risk }, from Hunters
    }
