## Who may do what in a server.

server-only = That works only in a server, not in a DM.
managers-only = That is for members with the **Manage Server** permission.
moderators-only = That is for this server's moderators.

## Threads and forum posts. A name is plain text of up to 100 characters.

# $number counts the server's threads.
thread-numbered = { $game } #{ $number }
# The first message of a game's post in a forum. The forum's list shows its start.
thread-opening = **{ $game }**: { $tagline }
# The one post of a forum that holds the board of open lobbies.
thread-notices = Find a game
    .opening = Open lobbies are listed here. Start your own with `/game new`.

## Lobbies in a server.

news-began = The game began, with { $players }.
