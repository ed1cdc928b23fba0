### A finished game's review. Each line is about one player. $won of $tries went their way, and $expected is how
### many should have on average, such as 5.2.

review-round = { heading-round }
luck-attack =
    { $tries ->
        [one] Hit with { $won } of 1 attack; { $expected } expected
       *[other] Hit with { $won } of { $tries } attacks; { $expected } expected
    }
luck-bite =
    { $tries ->
        [one] Dodged { $won } of 1 bite; { $expected } expected
       *[other] Dodged { $won } of { $tries } bites; { $expected } expected
    }
luck-loot =
    { $tries ->
        [one] Found a weapon in { $won } of 1 box; { $expected } expected
       *[other] Found a weapon in { $won } of { $tries } boxes; { $expected } expected
    }
luck-infection =
    { $tries ->
        [one] Was clean on { $won } of 1 Infection card; { $expected } expected
       *[other] Was clean on { $won } of { $tries } Infection cards; { $expected } expected
    }
luck-exit =
    { $tries ->
        [one] Found a way out at { $won } of 1 exit; { $expected } expected
       *[other] Found a way out at { $won } of { $tries } exits; { $expected } expected
    }
