## Commands. A description has at most 100 characters.

command-league = Play in a league, or run one
    .game = Which league, if this server has several
command-league-create = Open a league for sign-ups in this channel (moderators)
    .game = The game to play
    .weeks = How many weeks it lasts
    .variant = The mission, map or scenario
    .options = Such as "pace: printed, deadline: 12 hours". You can also choose them from menus afterwards
    .players = How many people sit at each table
    .rounds = How many rounds to play in those weeks. One a week by default
    .start = How long sign-ups last before the first round, such as "5 days". 3 days by default
command-league-join = Sign up for the league
command-league-leave = Drop out of the league
command-league-standings = See the league's standings and find your game
    .csv = Send them as a file for a spreadsheet
command-league-end = End the league before its time (moderators)

## Signing up. $when reads as "in 3 days".

league-title = { $game } league
# $length is a length of time, such as "7 days".
league-schedule =
    { $rounds ->
        [one] **One round** of { $length }.
       *[other] **{ $rounds } rounds** of { $length } each.
    }
league-tables = You play one game a round, at a table of about { $size }, against new opponents where possible.
    .crews = You play one game a round, in a team of about { $size }, and the teams' results are compared.
    .alone = You play one game a round by yourself, and everyone's results are compared.
# $first and $last are 10 and 2.
league-points = First place earns { $first } points, last place { $last }, and leaving none. Ties go to wins, then to tougher opponents. When a round closes, the computer finishes any game still in play.
league-rated = Games between people are rated.
league-starts = **The first round starts { $when }.**
league-under-way = **It is under way.** You can still join for the next round.
    .closed = **Sign-ups have closed.**
league-over = This league is over.
league-called-off = The { $game } league was called off.
league-players = **Players ({ $count }):** { $players }
    .more = **Players ({ $count }):** { $players } and { $more } more
    .none = Nobody has signed up yet.

league-joined = You are in the { $game } league. Your first game starts { $when }, in a thread of its own, and I will call you when it is your turn.
    .back = You are back in the { $game } league. If you gave up a game that is still in play, `/game reclaim` in its thread takes the seat back.
league-left = You have left the { $game } league.
league-ask-leave = Leave the { $game } league? The computer takes over any game that you are playing in it, and you rank last in that game. Your points are kept in case you come back.
    .yes = Leave the league

## Rounds

league-round = { $game } league: round { $round } of { $rounds }
# It stays in the channel, so $when may also read as "2 days ago".
league-closes = End of this round: { $when }
# $channel is the id of the game's thread.
league-table =
    <#{ $channel }>
    -# { $players }
league-more-tables =
    { $count ->
        [one] There is 1 more table. **My game** finds yours.
       *[other] There are { $count } more tables. **My game** finds yours.
    }
# A thread's name. $serial counts the server's threads.
league-thread = { $game } league, round { $round }, table { $table } (#{ $serial })
league-own-game = Your game in round { $round } is in <#{ $channel }>, with { $players }.
    .alone = Your game in round { $round } is in <#{ $channel }>.
    .unopened = Your game in round { $round } has not been opened yet.
    .waiting = You are in. Your first game starts with the next round.
    .none = You have no game in this round.
league-extended = I was offline for part of round { $round } of the { $game } league, so it has been given that time back. It closes { $when }.
league-blocked = I cannot open the games of the { $game } league. A moderator should check that I may create public threads and post in them, that the server has room for more open games, and that the game and its pack are still installed. I will try again every hour.
league-sitting-out = Players who sit out this round, because they are in as many open games as I allow: { $count }. `/games` lists yours.
league-unopened = None of this round's games could be opened, so the { $game } league ends here.
league-too-few = The { $game } league has fewer than two players, so it ends here.
league-ended-early = A moderator has ended the { $game } league.
league-game-stuck = Its league round has closed, and the computer could not finish it.

## Standings

league-standings = { $game } league: after round { $round } of { $rounds }
league-final = { $game } league: final standings
league-winners =
    { $count ->
        [one] 🏆 **{ $winners } wins the league** with { $points } points.
       *[other] 🏆 **{ $winners } share the title** with { $points } points each.
    }
    .nobody = Nobody has won it.
# One of a list. $place reads as "3rd".
league-line =
    { $points ->
        [one] { $place } **{ $name }**, 1 point
       *[other] { $place } **{ $name }**, { $points } points
    }
    .plain = { $place } { $name }: { $points }
league-no-results = Nobody has scored yet.
league-own-place =
    { $points ->
        [one] You are **{ $place }** of { $count }, with 1 point.
       *[other] You are **{ $place }** of { $count }, with { $points } points.
    }
league-dropped = Dropped for taking no turn: { $players }.
    .many =
        { $count ->
            [one] 1 player was dropped for taking no turn.
           *[other] { $count } players were dropped for taking no turn.
        }
    .back = **Join** brings you back.
# The picture's alt text. $lines is a list of the plain lines above.
league-caption = Standings of the { $game } league, with points. { $lines }

# Words in the picture, which has little room. $round heads a column two or three characters wide.
league-sheet = Round { $round } of { $rounds }
    .final = Final
    .champion = Champion
    .points = Points
    .round = R{ $round }
    .reader = You
    .out = Out

league-csv = The standings of the { $game } league, for a spreadsheet.
    .place = Place
    .player = Player
    .points = Points
    .wins = Wins
    .opposition = Opponents' points
    .status = Status
    .round = Round { $round }
    .in = In
    .left = Left
    .absent = Dropped

## For moderators

league-created = The league is open, and its sign-up post is in this channel. You are not in it unless you press Join there.
league-long-game = A game takes about { $length } if each player looks in twice a day, so expect the computer to finish many. Fewer `rounds` would give them longer.
league-change-option = Change an option
league-hurried = The next round is starting.
league-ask-end = Call off the { $game } league? Nothing has been played.
    .running = End the { $game } league now? The computer can finish round { $round }, which then counts. Or that round can be dropped, and its games go on outside the league.
    .yes = Call it off
    .finish = Finish the round
    .drop = Drop the round
league-ending = The league is ending. I will say so in its channel.

button-standings = Standings
button-own-game = My game
button-csv = CSV
button-organise = Manage
button-start-league = Start now
button-next-round = Next round now
button-end-league = End league

## Refusals

league-none = There is no such league in this server. A moderator can open one with `/league create`.
league-which = This server has several leagues. Name one with `game`.
league-exists = This server already has a { $game } league. `/league end` ends it.
league-is-over = That league is over. `/league standings` shows how it ended.
league-already-in = You are already in this league.
league-not-in = You are not in this league.
league-too-late = The last round has begun, so it is too late to join this league.
league-home-hidden = The league's games are played in a channel that you cannot see. A moderator can let you in.
league-full = This league is full, with { $limit } players.
league-needs-players = A round needs at least two players.
league-moved-on = The league has moved on since that button was made. `/league standings` shows where it is.
league-options-fixed = The options cannot change once the first round has begun.
league-needs-deadline = A league needs a turn deadline, or one player could hold up a table all week.
league-too-many-rounds = A round lasts at least a week, so `rounds` cannot be more than `weeks`.
# $range reads as "2-6 players".
league-table-size = A table in this league takes { $range }.
league-bad-option = I cannot read { $typed } as an option. Write them like this: `pace: printed, deadline: 12 hours`.
league-needs-threads = Each league game gets a thread, so create the league in a text channel. If it is open to all, it can use a home channel, which `/server setup` chooses.
league-not-begun = There are no standings until the first round has begun.
