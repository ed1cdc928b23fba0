## /game status

status-lobby = In the lobby, waiting for the host to start.
status-paused =
    .players = Paused. A player can use `/game resume`.
    .channel = Paused, because I could not post in its channel. A player can use `/game resume` there, or `/game move` in another.
    .empty = Paused, because only computers are left. Whoever handed a seat over can take it back with `/game reclaim`.
status-seat =
    { $away ->
        [true] { $who }, away and back { $back }
       *[false] { $who }
    }
status-awaited =
    { $away ->
        [true] **{ $who }** { $task }, awaited since { $since }, away and back { $back }.
       *[false] **{ $who }** { $task }, awaited since { $since }.
    }
status-deadline = The computer steps in { $when }.
status-reposted =
    { $lobby ->
        [true] The lobby had been deleted, so I am posting it again.
       *[false] The board had been deleted, so I am posting it again.
    }

## /games

games = Your games
    .none = You are in no games.
    .in-channel = { $title } in <#{ $channel }>
    .in-dm = { $title } in our DM
    .lobby = { $game } · in the lobby
    .kept = { $game } · the computer keeps your seat: `/game reclaim` there
    .paused = { $game } · paused
    .yours = { $game } · **your turn** since { $since }
    .waiting = { $game } · waiting for { $who }
    .more = And { $count } more.

## Looking after a game

ask-leave = The computer will play your seat until you take it back with `/game reclaim`.
    .yes = Hand it over
ask-close = Close this lobby?
    .yes = Close it
ask-end = End { $game } for everyone? Nobody wins, and it cannot be resumed.
    .yes = End the game
ask-replace = Replace { $player } with the computer? They cannot take the seat back.
    .yes = Replace them
ask-keep = { $player } is away, so they keep their seat. Let the computer play it until they are back?
    .yes = Let it play
vote-failed = Your vote is counted, and the proposal has failed.
ask-vote = You are not the host, so this opens a vote.
cancelled = Nothing has changed.
done = Done.
vote-counted = Your vote is counted. { news-votes-needed }
nudged = Nudged { $who }. It reaches them as their settings allow, and never in quiet hours.
seat-handed-over = The computer has your seat. `/game reclaim` takes it back.
seat-offered = The seat is on offer. Nothing changes until they accept.
game-moved = { $game } now carries on in this channel.
