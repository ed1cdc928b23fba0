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

news-started = { $who } started the game, with { $players }.
news-host = { $host } is now the host.
news-host-silent = { $silent } has been quiet for three days, so { $host } is now the host and can start the game.
news-lobby-full = The lobby is full. { $host } can press Start.
news-lobby-idle = Nobody has used this lobby for a while. It closes { $when }, unless someone joins, changes an option or starts.
news-lobby-lapsed = This lobby has closed, as nobody used it. `/game new` opens another.
news-removed = { $who } has removed a player from this lobby.
news-handed-over = { $leaver } has handed their seat to { $heir }.
news-left-server = { $leaver } has left the server, so { $heir } takes their seat.
news-data-deleted = A player has had their data deleted, so { $heir } takes their seat.
news-deserted = With no people left, the game is paused.
news-reclaimed = { $owner } has taken their seat back from the computer.
news-returned = { $owner } is back, and has their seat again.
news-away = { $player } is away, and back { $until }. Their turns wait, unless the computer keeps their seat until then.
news-kept = { $who } has given the seat of { $leaver } to { $heir }, who gives it back { $until }.
news-kept-seat-lost = It is no longer kept for { $owner }.
news-abandoned = Nobody is left who could play it.
news-seat-offered = { $who } offers the seat of { $holder } to a substitute, who must accept it.
news-substituted = { $heir } takes over from { $leaver }.
news-replaced = { $who } has replaced { $leaver } with { $heir }. The host can offer the seat to someone with `/game substitute`.

## Votes

news-asks-to-close = { $voter } asks to close this lobby.
news-asks-to-end = { $voter } asks to end this game.
news-asks-to-pause = { $voter } asks to pause this game.
news-asks-to-resume = { $voter } asks to resume this game.
news-asks-to-replace = { $voter } asks to replace { $player } with the computer.
news-asks-to-keep = { $voter } asks the computer to keep the seat of { $player } until they are back.
news-vote-open = A vote is open.
news-votes-needed =
    { $missing ->
        [one] It needs 1 more vote, or the host.
       *[other] It needs { $missing } more votes, or the host.
    }
news-vote-count = So far { $yes } for and { $no } against. { news-votes-needed }
news-voted =
    { $answer ->
        [yes] { $voter } voted for it.
       *[no] { $voter } voted against it.
    }
news-vote-over =
    { $proposal ->
        [end] The vote on ending this game
        [pause] The vote on pausing
        [resume] The vote on resuming
        [keep] The vote on keeping a seat
       *[replace] The vote on replacing a player
    } { $outcome ->
        [carried] has passed.
        [failed] has failed.
       *[closed] has closed.
    }

## The match

news-option = { $who } has set { $option } to: { $value }.
news-paused = { $who } has paused the game: no moves, reminders or deadlines until it is resumed with `/game resume`.
news-resumed = { $who } has resumed the game.
news-ended =
    ## Game over
    { $game } was ended early, so nobody won. { $why }
news-ended-by = { $who } ended it.
news-closed = { $who } has closed this lobby.
news-finished = { $game } is over. Its last post says who won.
news-rematch = { $who } has opened a rematch. Press Join in its lobby to play again.
news-channel-paused = The game was paused, as I could not post in its channel.
news-channel-lost = I can no longer post in the channel of this game, so it is paused and nothing is lost. Use `/game move` in another channel of that server to carry on there, or `/game resume` in the old one once I can post in it.
news-lobby-lost = I cannot post in the channel of this lobby, so I have closed it. Use `/game new` in another.
news-server-lost = I have been removed from the server of this game, so it is paused. It goes on if I am invited back. Otherwise that server's games are deleted { $when }.
news-channel-stalled = Discord keeps failing when I post in the channel of this game, so it is paused and nothing is lost. It carries on by itself when a post gets through. `/game move` in another channel may be quicker.
news-back = I am back, and so is the game.
news-moved = { $who } has moved { $game } to <#{ $channel }>.
news-moved-away = { $who } has moved { $game } from here to <#{ $channel }>.
news-computer-stuck = The computer could not make its move, so the game is paused. `/game resume` tries again. For the operator: job { $job } in the log.
