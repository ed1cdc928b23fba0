### A finished game's review. Each line is about one player. $won of $tries went their way, and $expected is how
### many should have on average, such as 5.2.

review-round = Turn { $round }
luck-fight =
    { $tries ->
        [one] Won { $won } of 1 fight; { $expected } expected
       *[other] Won { $won } of { $tries } fights; { $expected } expected
    }
luck-shot =
    { $tries ->
        [one] Hit with { $won } of 1 shot; { $expected } expected
       *[other] Hit with { $won } of { $tries } shots; { $expected } expected
    }
# Research and healing.
luck-science =
    { $tries ->
        [one] Succeeded in { $won } of 1 try at science; { $expected } expected
       *[other] Succeeded in { $won } of { $tries } tries at science; { $expected } expected
    }
luck-supplies =
    { $tries ->
        [one] Found Supplies on { $won } of 1 forage; { $expected } expected
       *[other] Found Supplies on { $won } of { $tries } forages; { $expected } expected
    }
luck-ammo =
    { $tries ->
        [one] Found Ammo on { $won } of 1 forage; { $expected } expected
       *[other] Found Ammo on { $won } of { $tries } forages; { $expected } expected
    }
