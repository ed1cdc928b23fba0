## Who may do what in a server.

server-only = That works only in a server, not in a DM.
managers-only = That is for members with the **Manage Server** permission.
moderators-only = That is for this server's moderators.

## Threads and forum posts. A name is plain text of up to 100 characters.

# $number counts the server's threads.
thread-numbered = { $game } #{ $number }
thread-hosted = { $game } #{ $number } with { $host }
# The first message of a game's post in a forum.
thread-opening = This post is for a game of **{ $game }**.
# The one post of a forum that holds the board of open lobbies.
thread-notices = Find a game
    .opening = Open lobbies are listed here. Start your own with `/game new`.
# A forum's tags for the state of a game. At most 20 characters each.
tag =
    .lobby = Open
    .running = Playing
    .over = Over

## Lobbies in a server.

game-barred = This server does not play { $game }. `/game new` shows the games that it allows.
pack-barred = This server does not allow that pack. Choose another.
too-many-lobbies =
    This server lets you host { $limit ->
        [one] one lobby
       *[other] { $limit } lobbies
    } at a time. Start or leave the one in <#{ $channel }> first.
home-refused = Discord would not let me open a thread in this server's home channel. A manager can see why in `/server setup`. To play here instead, add `thread:False`.
# $role is a mention.
lobby-ping = { $role } **{ $host }** is looking for players for { $title } in <#{ $channel }>.
news-began = The game began, with { $players }.
button-open-games = All open games

## The results channel.

result-players = Played by { $players }.
button-see-game = See the game
