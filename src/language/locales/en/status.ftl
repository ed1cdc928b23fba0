## /game status

status-lobby = In the lobby, waiting for the host to start.
status-paused =
    .players = Paused. `/game resume` carries on.
    .channel = Paused, because I could not post in its channel. Use `/game resume` there, or `/game move` in another.
    .empty = Paused, because only computers are left. `/game reclaim` takes a seat back.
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
ask-vote = You are not the host, so this opens a vote.
cancelled = Nothing has changed.
done = Done.
vote-counted = Your vote is counted. { news-votes-needed }
nudged = Nudged { $who }. It reaches them as their settings allow, and never in quiet hours.
seat-handed-over = The computer has your seat. `/game reclaim` takes it back.
seat-offered = The seat is on offer. Nothing changes until they accept.
game-moved = { $game } now carries on in this channel.
