ending-solo-lost = The horde wins: { $who } was bitten.
ending-all-lost = The horde wins alone: everyone was bitten in the same round.
ending-horde =
    { $everyone ->
        [true] Everyone was bitten, so the horde wins, even the last to join it: { $winners }.
       *[false] Everyone was bitten, so the horde wins: { $winners }.
    }
ending-survivors =
    { $count ->
        [one] { $winners } wins, alive with { $stars }★.
       *[other] { $winners } share the win, alive with { $stars }★ each.
    }
ending-fell = The town falls silent in round { $round }.
ending-dawn =
    { $bitten ->
        [0] Dawn breaks after round { $round }, with nobody bitten.
       *[other] Dawn breaks after round { $round }, with { $bitten } bitten.
    }
ending-placings = { $placings }.
ending-score = Score: **{ $score }**.
place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
placing-alive = { place } { $who } ({ $stars }★)
placing-bitten =
    { $round ->
        [0] { place } { $who }
       *[other] { place } { $who } (to round { $round })
    }

## The poster

poster-title =
    { $count ->
        [0] The horde wins
        [one] { $who } wins
       *[other] { $count } share the win
    }
poster-verdict =
    { $solo ->
        [true] Alone, and alive.
       *[false] The richest has { stars }.
    }
poster-verdict-horde =
    { $solo ->
        [true] One bite was all it took.
       *[false] Everyone was bitten.
    }
poster-fortunes = Stars in each round
poster-unreached = Round { $round } never came
poster-bitten =
    { $round ->
        [0] Zombie
       *[other] Bitten: round { $round }
    }
poster-laid = Cards laid as a zombie:
    .kind =
        { $kind ->
            [seek] Seek
            [bite] Bite
           *[hunter] Hunter
        }
moment-haul = { $who } made the game's best haul: { stars }.
poster-key =
    { $verdict ->
        [hidden] Hid
        [found] Found
        [survived] Won a fight
       *[bitten] Bitten
    }
