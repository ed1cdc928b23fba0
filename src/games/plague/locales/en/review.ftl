### A finished game's review. Each line is about one player. $won of $tries went their way, and $expected is how
### many should have on average, such as 5.2.

review-round = Round { $round }
luck-attack =
    { $tries ->
        [one] Killed with { $won } of 1 attack; { $expected } expected
       *[other] Killed with { $won } of { $tries } attacks; { $expected } expected
    }
luck-dodge =
    { $tries ->
        [one] Dodged { $won } of 1 bite; { $expected } expected
       *[other] Dodged { $won } of { $tries } bites; { $expected } expected
    }
luck-find =
    { $tries ->
        [one] Found a weapon on { $won } of 1 card; { $expected } expected
       *[other] Found a weapon on { $won } of { $tries } cards; { $expected } expected
    }
luck-ignition =
    { $tries ->
        [one] Started the car on { $won } of 1 try; { $expected } expected
       *[other] Started the car on { $won } of { $tries } tries; { $expected } expected
    }
# This and the next two are for the zombie player.
luck-bite =
    { $tries ->
        [one] Landed { $won } of 1 bite; { $expected } expected
       *[other] Landed { $won } of { $tries } bites; { $expected } expected
    }
luck-withstand =
    { $tries ->
        [one] Survived { $won } of 1 attack; { $expected } expected
       *[other] Survived { $won } of { $tries } attacks; { $expected } expected
    }
luck-stall =
    { $tries ->
        [one] Saw the car stall on { $won } of 1 try; { $expected } expected
       *[other] Saw the car stall on { $won } of { $tries } tries; { $expected } expected
    }
