# Names that the bot gives. Matches store the first three, so those ids must stay.

computer-name = Computer { $number }
computer-called = { $name } 🤖
former-player = Former player
blank-name = Player
the-team = The team
someone = Someone
a-moderator = A moderator
a-vote = A vote

days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
weeks =
    { $count ->
        [one] 1 week
       *[other] { $count } weeks
    }
hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
on = On
off = Off
