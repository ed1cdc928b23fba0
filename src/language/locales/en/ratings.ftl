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

## In /stats

ratings-own = Your reputation here
ratings-player = Their reputation here
# A place in a game, a ladder or a league. $ordinal is "ordinal-" and its CLDR ordinal category.
nth =
    { $ordinal ->
        [ordinal-one] { $place }st
        [ordinal-two] { $place }nd
        [ordinal-few] { $place }rd
       *[other] { $place }th
    }
# $change is what the last game did, with its sign. $place is the message above.
rating-ranked = **{ $game }: { $rating }** ({ $change }), { $place } of { $count }
rating-provisional =
    { $count ->
        [one] **{ $game }: { $rating }** ({ $change }), ranked after 1 more game
       *[other] **{ $game }: { $rating }** ({ $change }), ranked after { $count } more games
    }
# $results is a list of places and of the words below, oldest first.
rating-form = Recent results: { $results }
    .won = won
    .lost = lost
    .left = left
rating-leaders = Best here: { $leaders }
    .one = { $name } ({ $rating })
# $share is a whole number from 0 to 100.
reliability =
    { $turns ->
        [one] **Reliability: { $share }%** of 1 turn taken within a day
       *[other] **Reliability: { $share }%** of { $turns } turns taken within a day
    }
    .missed = Deadlines missed: { $missed }. Games abandoned: { $left } of { $games }.
ratings-none = No rated games yet. `/game new rated:True` opens one.
button-totals = Games won and played
