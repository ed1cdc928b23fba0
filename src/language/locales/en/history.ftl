log-page = Page { $page } of { $pages }
log-empty = Nothing has happened yet.
replay-frame = { $title }, { $frame } of { $frames }
export = Every move and the secret seed, with no names. `deadletter verify { $file }` replays it, and prints the hash that the opening post should show.

stats-own = Your record
stats-player = Their record in this server
stats-server = This server
stats-none = No finished games yet.
stats-people = People only: { $score }
stats-computers = With computers: { $score }
stats-score =
    { $played ->
        [one] { $won } won of 1 game
       *[other] { $won } won of { $played } games
    }
stats-server-score =
    { $played ->
        [one] 1 game, { $won } won by a person
       *[other] { $played } games, { $won } won by a person
    }
stats-leaders = Most wins: { $leaders }
stats-alone = Alone: { $score }
stats-best = Best score: { $best }

match-label =
    { $number }. { $title }, { $day }, { $outcome ->
        [won] won by { $winners }
        [lost] lost
        [ended] ended early
       *[running] in play
    }: { $players }
replay-ended = The game was ended early, so nobody won.
stats-other-packs = other packs
