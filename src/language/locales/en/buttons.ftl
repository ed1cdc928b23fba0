button-play = Play
button-hand = My cards
button-rules = Rules
button-board = Board
button-undo = Undo
button-hint = Hint
button-refresh = Refresh
button-rematch = Rematch
button-replay = Replay
button-agree = Agree
button-disagree = Disagree
button-keep = Let the computer keep the seat
button-accept = Take the seat
button-go-to-game = Go to the game
button-go-to-thread = Go to the thread
button-new = Start a game
button-games = My games
button-join = Join
button-leave = Leave
button-add-computer = Add computer
button-remove-computer = Remove a computer
button-start = Start
button-options = Options
button-forget = Delete my data
button-cancel = Cancel
button-first = First
button-back = Back
button-previous = Previous
button-next = Next
button-more-moves = More…
button-menu = Menu…
button-log = Log
button-next-game = Next game ({ $count } waiting)
button-play-listed = Play { $number }
button-last = Last
pace-days =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }
button-pace =
    .chat = Chat pace: { pace-days }
    .printed = Usual pace: { pace-days }
