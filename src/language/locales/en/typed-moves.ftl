# Why a typed move was not made, where the game gives no reason of its own.

move-too-long = That is too long for a move: the limit is { $limit } characters.
move-after-end = This game is over.
move-out-of-turn = It is not your turn. The game is waiting for { $awaited }.
awaited-for = { $who } { $task }
move-unknown = `{ $word }` is not a move in { $game }. Your moves start with { $verbs }.
move-empty = That is not a move in { $game }. Your moves start with { $verbs }.
move-not-now = You cannot do that now. Your moves start with { $verbs }.
move-ambiguous =
    That fits more than one move. { $more ->
        [true] Type the one you mean, such as { $moves }.
       *[false] Type { $moves }.
    }
move-near-miss = { $reason } Did you mean `{ $move }`?
typed-word = `{ $word }`

# Passed over between the words of a typed move. Leave out any that could turn its meaning round, such as "from".
linking-words = and at on the to with

# What a game says if it supplies no words of its own.

default-task = to play
default-credit = An unofficial version.
seat-number = Player { $number }
player-range =
    { $exact ->
        [true] { $max }
       *[false] { $min }-{ $max }
    } { $max ->
        [one] player
       *[other] players
    }
