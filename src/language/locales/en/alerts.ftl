### DMs to the application's owner.

alert =
    .began = I have trouble with { $subject }.
    .cleared = The trouble with { $subject } is over.
    .passed = I had trouble with { $subject }, which is over.
alert-subject =
    .database = the database
    .disk = the disk
    .backup = backups
    .gateway = the connection to Discord
    .rest = requests to Discord
    .damaged-game = a stored game
    .clock = this machine's clock
alert-at-the-time = I could not reach you then. This is what I would have said:
alert-more = The log has { $count } more.
trouble-clock =
    This machine's clock is about { $gap } { $fast ->
        [true] ahead of
       *[false] behind
    } Discord's. Play goes on, but quiet hours and the times that I show are wrong. Correcting it costs nobody a turn.
