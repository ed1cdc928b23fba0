## Who may sit down in a lobby.

option-seats = Seats
    .summary = How many can join, computers included
    .any = As many as the game takes
option-autostart = Start when full
    .summary = The game starts by itself once every seat is taken
option-joining = Who can join
    .summary = A game by invitation is never listed by /find. The host lets people in with /game invite
    .open = Anyone
    .invitation = By invitation
seats-too-few =
    { $count ->
        [one] 1 player is in this lobby already, so it needs at least that many seats.
       *[other] { $count } players are in this lobby already, so it needs at least that many seats.
    }
seats-taken = This table is full: every seat is taken.
not-invited = This game is by invitation. Its host can let you in with `/game invite`.
command-game-new-invitation = Let in only those whom you invite, and keep it off /find
invitation-needs-game = Choose the `game` too, to open one by invitation.
command-game-invite = Let someone join a lobby that is by invitation
    .user = Who may join
# $user is a mention.
invited = { $user } can now press Join. I have not pinged them, so let them know.
host-invite-only = Let friends in with `/game invite`.
invite-not-needed = Anyone can join this lobby. To keep others out, set **Who can join** in its Options.
invite-seated = They are in this lobby already.
invite-bot = Only a person can be invited. Add computer seats a computer player.
invite-too-many =
    { $limit ->
        [one] A lobby can invite only 1 person.
       *[other] A lobby can invite only { $limit } people.
    }

## /find, and the board in the home channel.

command-find = Find an open lobby or a vacant seat in this server, or queue for a game
    .game = Show only this game
find = Open games
    .none = Nothing is open. Press **Find me a game**, or open a lobby with `/game new`.
    .queued = You are in the queue for { $game }.
# $number matches a Join button. $game is a link. $count of its $seats are taken.
find-advert = **{ $number }.** { $game } with { $host }: { $count } of { $seats } seats taken
    .seat = **{ $number }.** { $game } with { $host }: a vacant seat, in mid-game
# Short notes under an advert.
find-terms =
    .pace = Pace: { $pace }
    .deadline = Deadline: { $deadline }
    .rated = Rated
find-join = Join { $number }
find-queue = Find me a game
find-more = More
find-entered = You are in. I will mention you in <#{ $channel }> when { $game } needs you.
    .playing = You have a seat at { $game } in <#{ $channel }>, and it is under way.
advert-gone = That game is no longer open to you. `/find` shows those that are.
board-retired = This board is no longer kept up. `/find` shows the open games.

## Vacant seats.

ask-leave-release = Or open it to others: anyone could then take it for good with `/find`.
    .yes = Open it to others
seat-released = The computer has your seat, and `/find` offers it to others. `/game reclaim` takes it back until someone does.
news-missed-deadlines = { $leaver } has missed two deadlines running, so { $heir } has their seat, and anyone can take it with `/find`. Until then, `/game reclaim` takes it back.
seat-not-vacant = That game has no vacant seat now. `/find` shows those that do.
seat-had-one = You have had a seat in this game, so you cannot take a vacant one.
seat-moderated = A seat shows secrets, so a moderator who has acted on a game can have one only from someone who began it, by `/game substitute`.

## The queue.

queue-wish = When enough people want the same game, I open a thread and ask who is ready.
    .menu = Choose…
    .waiting =
        { $count ->
            [0] Nobody waiting yet
            [one] 1 person waiting
           *[other] { $count } people waiting
        }
    .players =
        { $count ->
            [one] At least 1 player
           *[other] At least { $count } players
        }
    .wait = Computers fill in after { $wait }
    .people-only = People only, however long it takes
queue-pace =
    .chat = Chat pace
    .chat-about = House rules that cut the waiting
    .printed = As printed
    .printed-about = The rulebook's own rules, which take longer
queue-others =
    { $count ->
        [0] Nobody else is waiting for this game and pace yet.
        [one] 1 other person is waiting for this game and pace.
       *[other] { $count } others are waiting for this game and pace.
    }
queue-join = Join the queue
queue-leave = Leave the queue
# $players is 2 or more. $when is a time, such as "in 6 hours".
queue-joined =
    { $players ->
       *[other] You are in the queue for **{ $game }**. Once there are { $players } of you, I will mention you in a new thread in <#{ $channel }>.
    }
    .fills = Computers fill any empty seats { $when } at the latest.
    .lapses = If no game is found, your place lapses { $when }.
queue-left = You have left the queue.
queue-no-games = This server has no game to queue for.
queue-game-barred = That game cannot be queued for in this server. `/find` shows those that can.
queue-home-hidden = The queue's games are played in a channel that you cannot see. A moderator can let you in.
queue-failed = I found you a game, but could not open its thread, so you are out of the queue. A moderator can check my permissions with `/server setup`.

## The ready check. $when is a time, such as "in a day".

news-ready-check = I have found you a game of { $game }. Press **Ready** and it starts when everyone has. Whoever has not answered { $when } loses their seat.
news-not-ready =
    { $count ->
        [one] 1 player did not answer, and has lost their seat.
       *[other] { $count } players did not answer, and have lost their seats.
    }
button-ready = Ready
lobby-unready = **Not ready yet:** { $players }
lobby-fills = Computers fill any empty seats { $when }, once everyone is ready.
    .now = Computers fill the empty seats once everyone is ready.
lobby-ready = You are ready. I will mention you when the game needs you.
start-unready = Not everyone is ready. The game starts by itself when they are, and whoever does not answer within a day loses their seat.
