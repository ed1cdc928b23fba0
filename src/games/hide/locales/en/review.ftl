### A finished game's review. Each line is about one player. $won of $tries went their way, and $expected is how
### many should have on average, such as 5.2.

review-round = Round { $round }
luck-attack =
    { $tries ->
        [one] Lived through { $won } of 1 risky round; { $expected } expected
       *[other] Lived through { $won } of { $tries } risky rounds; { $expected } expected
    }
luck-fight =
    { $tries ->
        [one] Won { $won } of 1 fight; { $expected } expected
       *[other] Won { $won } of { $tries } fights; { $expected } expected
    }
# Rich loot has more stars than the average card.
luck-loot =
    { $tries ->
        [one] Drew rich loot on { $won } of 1 card; { $expected } expected
       *[other] Drew rich loot on { $won } of { $tries } cards; { $expected } expected
    }
