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
    .even = Even luck
    .lucky = Good luck
    .charmed = Great luck
    .none = No rolls
# $by is how many more, or fewer, rolls and draws went well than were expected to, such as 3.2.
review-margin =
    .above = { $verdict }, +{ $by }
    .below = { $verdict }, −{ $by }
# $who may be several people who shared a seat.
review-seat = { $who }: { $verdict }
# $expected is an average, such as 5.2.
review-total =
    { $tries ->
        [one] { $won } of 1 roll or draw went well; { $expected } expected.
       *[other] { $won } of { $tries } rolls and draws went well; { $expected } expected.
    }
    .none = No roll or draw with known odds came their way.
review-ended = The game was ended early.
review-others = Another player…
# The four words of the key have about 16 characters each.
review-picture = Was it luck?
    .good = Beat the odds
    .even = Ordinary luck
    .bad = Fell short
    .flag = Choice to review
    .caption = Each player's luck as a line through the game. It rises when rolls and draws beat the odds, and falls when they do not.

## Choices

review-choices =
    { $own ->
        [true] Where the computer would have played your moves differently:
       *[false] Where the computer would have played differently from { $who }:
    }
    .none =
        { $own ->
            [true] The computer found no move clearly better than yours.
           *[false] The computer found no move clearly better than those of { $who }.
        }
# $round is a game's own "Round 3". Three of these buttons share a line.
review-choice =
    .button = { $number } · { $round }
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
