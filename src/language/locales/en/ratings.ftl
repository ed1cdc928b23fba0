## In a lobby

option-rated = Rated
    .summary = The result moves ratings. Hints are off and options are locked
lobby-rated = **Rated game.** No hints, options are locked, and leaving ranks last.
    .alone = **Rated game,** once a second person joins. No hints, options are locked, and leaving ranks last.
    .computers = **Not rated,** because a computer is playing.
    .pack = **Not rated,** because the pack is not a built-in one.
command-game-new-rated = Play for ratings: no hints, and options are locked once someone joins
rated-needs-game = Choose the `game` too, to open a rated one.
rated-needs-server = Ratings belong to a server, so a game in a DM cannot be rated.
options-locked =
    { $lobby ->
        [true] The options are locked. To change them, the host must first set Rated to Off.
       *[false] This game's options are locked.
    }
# $who is the host or a moderator.
news-rated =
    { $rated ->
        [true] { $who } has made this a rated game: no hints, options are locked, and leaving ranks last.
       *[false] { $who } has unlocked the options, so this game will not be rated.
    }
news-played-out = Time is up. The computer will now finish this game for everyone.
