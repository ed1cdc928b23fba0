command-server-games = List every open game, longest stalled first, to nudge, replace or end (moderators)
command-server-ban = Keep someone out of new games in this server (moderators)
    .user = Who to keep out
command-server-unban = Let someone into new games again (moderators)
    .user = Who to let back in
command-server-log = Show what moderators have done, and who did it (moderators)

## /server games. $since is a time, such as "3 days ago".

oversee =
    { $count ->
        [0] Open games
        [one] 1 open game
       *[other] { $count } open, longest stalled first
    }
    .figures =
        { $days ->
           *[other] **The last { $days } days**
        }
        Games: { $started } started, { $finished } finished, { $abandoned } abandoned
        Players: { $newcomers } new, { $returning } returning
    .none = No game is open in this server.
    .game = **{ $number }.** { $game }
    .hidden = **{ $number }.** In a channel that you cannot see
    .entry = { $number }. { $game }
    .menu = Nudge, Replace or End…
    .log = Log
oversee-state = Last moved { $since }
    .waiting = Waiting for { $player } since { $since }
    .paused = Paused, and last moved { $since }
    .lobby = Lobby of { $host }, last used { $since }
oversee-seat = - { $player }
    .awaited = - **{ $player }**, asked { $since }
oversee-act =
    .nudge = Nudge
    .replace = Replace
    .remove = Remove
    .end = End
    .replace-whom = Replace with the computer…
    .remove-whom = Remove from the lobby…
oversee-done =
    .ended = That game is ended.
oversee-gone = That game is over, or is in a channel that you cannot see. `/server games` lists the open ones.
news-moderator-nudge = This is a nudge from a moderator.

## Bans. $user is a mention.

ban-done = { $user } cannot open, join or queue for games in this server, and is out of its lobbies. Their running games go on: `/server games` can replace them.
    .already = { $user } is banned already. `/server unban` lifts it.
unban-done = { $user } can join games in this server again.
    .already = { $user } is not banned.
ban-yourself = You cannot ban yourself.
ban-bot = A bot cannot join games, so it needs no ban.
banned = This server's moderators have banned you from new games.

## The log. $who is a moderator, $player whoever it was done to, and $game a game's name or `act-unnamed.game`.

acts = Moderators' log, latest first
    .none = No moderator has done anything yet.
    .games = Games
act =
    .end = { $who } ended { $game }.
    .pause = { $who } paused { $game }.
    .resume = { $who } resumed { $game }.
    .replace = { $who } replaced { $player } in { $game }.
    .keep = { $who } had the computer keep the seat of { $player } in { $game }.
    .remove = { $who } removed { $player } from the lobby of { $game }.
    .nudge = { $who } sent a nudge in { $game }.
    .move = { $who } moved { $game } to another channel.
    .option = { $who } changed an option of { $game }.
    .start = { $who } started { $game }.
    .computers = { $who } added or removed a computer in { $game }.
    .invite = { $who } invited someone to { $game }.
    .offer = { $who } offered someone a seat in { $game }.
    .ban = { $who } banned { $player }.
    .unban = { $who } unbanned { $player }.
    .setup = { $who } changed the server's setup.
    .league-create = { $who } opened a league.
    .league-change = { $who } changed a league's options or started its round early.
    .league-end = { $who } ended a league.
act-unnamed =
    .player = a player
    .game = a game
