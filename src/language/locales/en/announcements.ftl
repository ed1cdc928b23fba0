# Lines for a game's channel and its players' DMs. The outbox stores these ids, so each must keep its values.

sentences = { $before } { $next }
news-lines = { $lines }
news-as-stored = { $before }{ $who }{ $after }

## Whose turn it is

news-waiting = { $game } is waiting for { $player } { $task }.
news-deadline = The computer plays this turn { $when }.
news-last-reminder = This is the last reminder. The game will keep.
news-nudge = This is a nudge from { $sender }.
news-other-games =
    { $count ->
        [one] Another of your games is waiting too: see `/games`.
       *[other] { $count } more of your games are waiting too: see `/games`.
    }
news-other-deadline = The first deadline there is { $when }.
plan-stopped = Your plan “{ $plan }” stopped. { $reason }
    .unnamed = Your plan stopped. { $reason }
plan-upgraded = The bot was upgraded.

## Seats

news-host = { $host } is now the host.
news-handed-over = { $leaver } has handed their seat to { $heir }.
news-left-server = { $leaver } has left the server, so { $heir } takes their seat.
news-data-deleted = A player has had their data deleted, so { $heir } takes their seat.
news-deserted = With no people left, the game is paused.
news-reclaimed = { $owner } has taken their seat back from the computer.
news-seat-offered = The seat of { $holder } is on offer to a substitute, who must accept it.
news-substituted = { $heir } takes over from { $leaver }.
news-replaced = { $heir } replaces { $leaver }. The host can offer the seat to someone with `/game substitute`.

## Votes

news-asks-to-close = { $voter } asks to close this lobby.
news-asks-to-end = { $voter } asks to end this game.
news-asks-to-pause = { $voter } asks to pause this game.
news-asks-to-resume = { $voter } asks to resume this game.
news-asks-to-replace = { $voter } asks to replace { $player } with the computer.
news-votes-needed =
    { $missing ->
        [one] It needs 1 more vote, or the host.
       *[other] It needs { $missing } more votes, or the host.
    }

## The match

news-option = { $option } is now: { $value }.
news-paused = The game is paused: no moves, reminders or deadlines until `/game resume`.
news-resumed = The game is back on.
news-ended =
    ## Game over
    { $game } was ended early, so nobody won.
news-rematch = A rematch is open. Press Join above to play again.
news-channel-lost = I can no longer post in the channel of this game, so it is paused and nothing is lost. Use `/game move` in another channel of that server to carry on there, or `/game resume` in the old one once I can post in it.
news-back = I am back, and so is the game.
news-moved = { $game } carries on in this channel.
news-computer-stuck = The computer could not make its move, so the game is paused. `/game resume` tries again. For the operator: job { $job } in the log.
