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
ending-seat-alive = - { $who }: survived, { $stars }★
ending-seat-bitten = - { $who }: bitten in round { $round }
