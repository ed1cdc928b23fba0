### A finished game's review. $own is true when the player in question, $who, is the reader.

command-review = See whether a finished game was luck, and where it turned
button-review = Review

review-too-soon = A game can be reviewed once it is over.
review-none = This game has no review.
review-too-long = This game has more than { $limit } moves, which is too many to review.
review-other-rules = This game does not replay exactly under today's rules, so I cannot give a true review. `/replay` and `/log` still show it.
review-reverted = This game was put back to an earlier turn after a fault, so I cannot give a true review. `/replay` and `/log` still show it.

## Luck

# Each describes the luck and not the player, and is at most 12 characters.
review-verdict =
    .cursed = Awful luck
    .unlucky = Bad luck
    .even = Average luck
    .lucky = Good luck
    .charmed = Great luck
    .none = No rolls
# $by is how many more, or fewer, rolls and draws went well than were expected to, such as 3.2.
review-margin =
    .above = { $verdict }, +{ $by }
    .below = { $verdict }, −{ $by }
# $who may be several people who shared a seat.
review-seat = { $who }: { $verdict }
# Of all their rolls and draws. $expected is an average, such as 5.2.
review-total =
    { $won ->
        [one] 1 good result of { $tries }; { $expected } expected
       *[other] { $won } good results of { $tries }; { $expected } expected
    }
    .none = No roll or draw with known odds came their way.
review-ended = The game was ended early.
review-others = Another player…
# The four words of the key have about 16 characters each.
review-picture = Was it luck?
    .good = Beat the odds
    .even = Average range
    .bad = Fell short
    .flag = Choice to review
    .caption = Each player's luck as a line through the game. It rises when rolls and draws beat the odds, and falls when they do not.

## Choices

# Above buttons such as "Round 3".
review-choices = The computer would have played differently in:
    .none = The computer has no clearly better move to show.
# The reason, for a move that has none of its own.
review-choice = It rates the position after that higher.
    .played =
        { $own ->
            [true] You chose { $move }
           *[false] { $who } chose { $move }
        }
    .better = The computer would choose { $move }
    .caveat =
        { $own ->
            [true] It knew only what you knew, and it can be wrong.
           *[false] It knew only what { $who } knew, and it can be wrong.
        }
review-back = Back to luck
review-try = Try from here
    .again = Try again
    .notice = Practice: fresh luck, hidden things dealt again, and computers in any other seats.
    .over = This was practice, so it counts in no record.
