# Why a request was not granted: the cause, and the way forward.

## Finding a game

no-game-here = There is no game in this channel. Start one with `/game new`, or find yours with `/games`.
game-not-stored = That game is no longer stored. Start another with `/game new`.
game-not-installed = This bot no longer has the game `{ $game }`, or the pack that it was played with. Whoever runs it can put that back, or its players can free this channel with `/game end`.
game-not-started = This game has not started yet. The host starts it with the Start button or `/game start`.
game-never-started = This lobby closed before its game started. Open another with `/game new`.
game-is-over = This game is over. Start another with `/game new`.
game-is-paused = This game is paused. Use `/game resume` to carry on.
game-lost-channel = This game is paused because I could not post in its channel. Use `/game resume` there once I can, or `/game move` in another.
played-in-channel = That game is played in <#{ $channel }>. Use `/play` there.
played-elsewhere = That game is played somewhere else. `/games` lists yours.
bot-left-server =
    I am no longer in that game's server. { $days ->
        [0] The game will keep until I am invited back.
        [one] The game is deleted a day after my removal, unless I am invited back.
       *[other] The game is deleted { $days } days after my removal, unless I am invited back.
    }
you-left-server = You have left that game's server, so you cannot play in it. If you rejoin, `/game reclaim` there gives you your seat back.
other-game-here = This channel is playing { $here }, not { $asked }. Use `/{ $command }` or `/play`.
pick-past-game = Pick `game` from the list, or leave it out for the last game in this channel.
replay-too-soon = That game is still being played. Until it ends, `/log` tells its story.
export-too-soon = This game is still being played, and an export holds its secrets. Ask again once it is over.
stats-need-server = Ask for another player's record in a server that you share.
unknown-rules = I have no rules page on "{ $typed }". Use `/rules` by itself to see the topics.

## Opening a lobby

unknown-game = "{ $typed }" is not one of my games. Choose from { $choices }.
unknown-variant = "{ $typed }" is not a variant of { $game }. Choose from { $choices }.
variant-needs-game = A variant belongs to a game, so fill in `game` as well.
thread-not-here = A thread can only be opened in a text channel of a server. Leave out `thread` to play here.
thread-refused = Discord would not open a thread here. Leave out `thread`, or try in an ordinary text channel.
thread-locked = This thread is locked, so I cannot post in it. Unlock it, or use another channel.
not-in-thread = I have not been added to this private thread, so I cannot post in it. Mention <@{ $bot }> in a message here, then try again.
not-in-server = This server has my commands, but I am not a member of it, so I cannot post a game. Someone with Manage Server can [invite me](<{ $invite }>).
permissions-missing = I cannot run a game here without { $permissions }. Ask a server admin to give me that in this channel's permissions, or use another channel.
too-many-games =
    You are in { $limit ->
        [one] 1 open game
       *[other] { $limit } open games
    }, which is the limit. Finish or leave one first: `/games` lists them.
server-full =
    This server has { $limit ->
        [one] 1 open game
       *[other] { $limit } open games
    }, which is the limit. Try again once one of them is over.
channel-taken =
    { $lobby ->
        [true] This channel already has a lobby open for { $game }.
       *[false] This channel already has a game of { $game }.
    }{ $server ->
        [true] {" "}Play in a thread with `/game new thread:true`, or use another channel.
       *[false] {""}
    }{ $mayEnd ->
        [true] {" "}`/game end` closes the one here.
       *[false] {""}
    }
rematch-too-soon = That game is not over yet.

## In the lobby

game-already-started = This game has already started. Players use `/play`; anyone can watch with `/board`.
lobby-closed = This lobby has closed. Open another with `/game new`.
lobby-full = This table is full: { $game } ({ $variant }) is for { $range }.
already-in-lobby = You are already in this lobby. The game begins when the host presses Start.
not-in-lobby = You are not in this lobby. Press Join, or use `/game join`.
nothing-to-leave = You are not in this lobby, so there is nothing to leave.
removed-from-lobby = You were removed from this lobby, so you cannot join it. `/game new` opens your own in a thread or another channel.
no-computer = There is no computer player at this table.
host-only =
    { $deed ->
        [invite] Only the host, { $host }, can invite someone.
        [add] Only the host, { $host }, can add a computer player.
        [remove] Only the host, { $host }, can remove a player.
        [options] Only the host, { $host }, can change the options.
       *[start] Only the host, { $host }, can start the game.
    } Ask them to.
too-few-players = { $game } ({ $variant }) is for { $range }, and this lobby has { $count }. Wait for more to join, or press Add computer.
too-many-players = { $game } ({ $variant }) is for { $range }, and this lobby has { $count }. Someone must leave, or choose another variant under Options.
unknown-option = "{ $typed }" is not an option of { $game }. Choose from { $choices }.
unknown-value = "{ $typed }" is not a value for { $option }. Choose from { $choices }.
value-needs-name = Fill in `name` too, to say which option gets that value.
option-fixed = { $option } is fixed once the game starts. Only `deadline`, `hints` and `language` can still change.

## Playing

not-playing = You are not playing in this game. You can watch with `/board` and `/log`.
computer-has-seat = The computer has your seat. Take it back with `/game reclaim`.
seat-taken-over = Someone else has your seat now. You can still watch with `/board` and `/log`.
not-your-button = That button is not yours. Use `/play` to open your own panel.
not-in-command = It is not your turn. { $commanders } has command now, and it passes on each turn.
nothing-to-undo = There is nothing to undo. You can take back your own steps, but not past a roll, a draw, a reveal, the end of a turn or another player's move.
hints-off = Hints are off at this table. The host can turn them on with `/game option`.
nothing-to-hint = The game is not waiting for you, so there is nothing to hint at.
plan-not-possible = That plan is no longer possible. Use `/play` to see the ones that are.
nobody-to-nudge =
    { $awaited ->
        [true] There is nobody to nudge. The game is waiting for you: use `/play`.
       *[false] There is nobody to nudge.
    }
nudge-too-soon = A game gets one nudge in four hours. The next can go { $when }.

## Seats

already-seated = You already have your seat. Use `/play` to open your panel.
no-seat-kept = The computer is not keeping a seat for you here. A player can offer you theirs with `/game substitute`.
no-seat-offered = No seat in this game is on offer to you. A player can offer theirs with `/game substitute`.
unknown-seat = That is not a seat in this game. Pick one from the list, or leave it out to offer your own.
not-your-seat = You can offer only your own seat. The host can also offer one that the computer holds.
already-offered = They already have an offer of that seat. It stands until they accept.
too-many-offers = A game makes { $limit } offers of a seat in a day. The next can go { $when }.
substitute-in-dm = A game in a DM cannot take a substitute, since nobody else can see it.
substitute-is-bot = A substitute must be a person. To hand your seat to the computer, use `/game leave`.
substitute-seated =
    { $self ->
        [true] You have a seat in this game already.
       *[false] They have a seat in this game already.
    } Someone from outside it must take this one.
substitute-saw-secrets =
    { $self ->
        [true] You have seen another seat's secrets in this game.
       *[false] They have seen another seat's secrets in this game.
    } Someone else must take this one.

## Votes, pauses and moving

vote-closed = That vote has closed.
game-already-over = This game is already over. Start another with `/game new`.
already-paused = This game is already paused. Use `/game resume` to carry on.
not-paused = This game is not paused. Use `/play` to open your panel.
nobody-left = No people are left in this game. One can come back with `/game reclaim`, or `/game end` closes it.
paused-by-moderator = A moderator paused this game. They can resume it now, and anyone can { $when }.
vote-on-own-seat = This vote is about your own seat, so you have none in it. Making a move closes a vote to replace you.
replace-away = { $player } is away, so they cannot be replaced. `/game replace` can have the computer keep their seat.
not-away = { $player } is no longer away.
user-has-no-seat = That user has no seat in this game. `/game status` lists the players.
player-has-no-seat = That player no longer has a seat in this game.
replace-yourself = To give up your own seat, use `/game leave` or `/game substitute`.
replace-too-soon =
    { $player } can be replaced once the game has waited three days for them. { $awaited ->
        [true] That will be { $when }; until then, try `/game nudge`.
       *[false] It is not waiting for them now.
    }
no-game-to-move = You have no game in this server to move here. A player can move one that has lost its channel, and a host their own.
move-which-game = Say which game to move: fill in `game` from the list.

## Settings

unknown-notify = Notices come as a `mention`, as a `dm`, or as `none`.
setting-too-long = "{ $typed }" is too long. Use at most { $limit } characters.
not-a-duration = "{ $typed }" is not a length of time. Try `2d`, `48 hours` or `off`.
duration-out-of-range = "{ $typed }" is out of range. Give between 1 hour and 30 days, such as `2d`.
minutes-or-months = Is "{ $typed }" in minutes or in months? Write the word out.
unknown-zone = "{ $typed }" is not a time zone that I know. Name a large city that keeps your time, such as `Madrid` or `New York`.
zone-misspelt = "{ $typed }" is not a time zone that I know. If you mean { $place }, use `{ $example }`.
zone-abbreviated = "{ $typed }" is an abbreviation, and those can stand for several zones or miss daylight saving. Name a large city that keeps your time, such as `Madrid` or `New York`.
zone-ambiguous = "{ $typed }" could be in more than one time zone. Use { $zones }.
zone-example = `{ $example }`
not-an-offset = "{ $typed }" is not an offset that any clock keeps. Give one from `UTC-12` to `UTC+14` with its sign, such as `UTC+5:30`, or name a city.
not-a-span = "{ $typed }" is not a span of hours. Try `22:00-08:00`, `10pm to 8am` or `off`.
span-too-long = "{ $typed }" would be quiet for more than 18 hours a day. Try `22:00-08:00` or `10pm-8am`.
span-ambiguous = "{ $typed }" could mean morning or evening. Give both times with am or pm, as in `10pm-8am`, or write `22:00-08:00`.
date-examples = Try `{ $iso }`, `{ $short }`, `10 days` or `off`.
not-a-date = "{ $typed }" is not a date. { date-examples }
date-ambiguous = "{ $typed }" could have its day or its month first. { date-examples }
date-vague = "{ $typed }" does not say which day you are back. { date-examples }
date-with-time = "{ $typed }" has a time of day. Give just the day that you are back, or a length of time. { date-examples }
date-range = "{ $typed }" is more than one day. Time away starts at once, so give just the day that you are back. { date-examples }
wrong-weekday = The weekday in "{ $typed }" does not fall on that date. { date-examples }
date-out-of-range =
    { $past ->
        [true] "{ $typed }" is not in the future.
       *[false] "{ $typed }" is not within the next 90 days.
    } { date-examples }

## Faults

unknown-command = I do not know that command. It may be from an older version of me: use `/play` or `/help`.
unknown-button = I do not know that button. It may be from an older version of me: use `/play` or `/help`.
too-fast =
    That is more than { $limit } taps and commands in a minute. Try again in { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }.
overloaded = I have too much to do just now, so nothing was changed. Please try again in a minute.
fault = Something went wrong on my side. { $outcome } If it keeps happening, give whoever runs this bot the reference `{ $reference }`.
    .try-again = Please try again.
    .move-not-made = Your move was not made, and the game is as it was.
    .move-made = Your move was made and saved. Use `/play` to see how the game stands.
    .started = The game has started. Use `/play` to open your panel.
