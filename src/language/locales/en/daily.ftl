## The daily challenge. "Par" is the best computer's score on the same deal, as in golf. Higher is better.

command-daily = Play today's challenge: ten minutes, one attempt, the same for everyone
    .board = Show this server's board, your streak and earlier days instead

# $name is the challenge's, such as "The raid". $date is such as "22 Mar".
daily-title = Daily, { $date }: { $name }
# Follows a sentence that says what to do.
daily-terms = One attempt. Par is **{ $par }**.
    .unscored = This game is not scored. Par was **{ $par }**.

daily-button-today = Play today's
daily-button-resume = Carry on
daily-button-own = My game
daily-button-unscored = Play unscored
daily-button-board = Board
daily-button-share = Share
daily-button-export = Export
daily-button-before = ◀ Day before
daily-button-after = Day after ▶

## The ending.

# Beside a strip of coloured squares.
daily-result = { $score }, par { $par }
daily-streak = 🔥 { $days ->
        [one] { $days } day running
       *[other] { $days } days running
    }
daily-new-best = 🏅 Personal best
daily-too-late = It was finished too late to count. Par was { $par }.
daily-unscored = This game is not scored. Par was { $par }.
# $when reads "in 3 hours".
daily-sealed = Replay and review open { $when }.

## Sharing.

# $name is a player's.
daily-shared = { $name } scored { $score }. Par is { $par }.
daily-posted = Shared. Your score is on this server's board.
daily-copy = Copy this anywhere, or use `/daily` in a server and share it there.
daily-shared-already = You have already shared that result in this server.
daily-nothing-to-share = You have no score to share for that day.

## The board.

daily-about = { $game }. Par, the computer's score, is { $par }.
# $place is a rank from 1, and $name a player's.
daily-place = #{ $place } { $name } · { $score }
daily-board-empty = Nobody in this server has a score for this day.
daily-board-size = { $players ->
        [one] { $players } player in all
       *[other] { $players } players in all
    }
daily-your-score = You scored { $score }.
# $when reads "in 20 minutes".
daily-unfinished = Your attempt is unfinished. Scoring closes { $when }.
# Both are numbers of days.
daily-record = 🔥 Your streak: { $streak }. Your longest: { $longest }.
daily-bests = Your bests: { $bests }
# $name is a challenge's.
daily-best = { $name } { $score }
# Two long codes, for checking an exported game.
daily-hash = Hashes: seed { $seed }, pack { $pack }
# Over a board. $name is a challenge's.
daily-yesterday = Yesterday: { $name }, par { $par }

## Refusals.

daily-none = None of this bot's games has a daily challenge.
daily-gone = There is no challenge for that day. Each is kept for a week.
daily-over = That day is over, so it can only be played unscored. Use `/daily` for today's.
daily-not-ready = I am still trying out today's challenge. Use `/daily` again in a minute.
daily-attempt-gone = Your game of that day is no longer stored, and there is only one attempt.
# $next reads "in 3 hours".
daily-attempt-spent = You have had your attempt at today's challenge, and deleting your data does not give you another. You can play it unscored { $next }.
