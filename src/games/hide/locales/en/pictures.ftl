picture-cover = Loot the town without being the loudest.
    .players =
        { $most ->
            [one] 1 player
           *[other] 1-{ $most } players
        }
    .kind = Cards

## The banner and the decks

picture-round = Round { $round }
picture-over = Game over
# A large line with a small one below it.
picture-threat =
    { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
    .below = will attack
# Each of these is drawn below a number.
picture-zombie-deck = in the deck
picture-loot-deck = loot left

## Seats

picture-to-play = To play
picture-target = Target
picture-ready = Ready
picture-first = First
picture-kept = Kept
picture-none-shown = No cards shown
picture-zombie = Zombie

## A hand

picture-played = Played
picture-chosen = Chosen
picture-face-down = Face down
picture-junk = Junk
picture-aim =
    { $zombie ->
        [true] You win with the horde if every survivor is bitten.
       *[false] Stay unbitten until the zombie deck runs out.
    }

## The panel

picture-face-down-cards =
    { $cards ->
        [one] 1 zombie card lies in wait
       *[other] { $cards } zombie cards lie in wait
    }
picture-use =
    { $kind ->
        [hiding] Hide { $value }
        [weapon] Fight { $value }
        [scavenge]
            { $value ->
                [one] 1 loot card
               *[other] { $value } loot cards
            }
       *[burden] Played as well
    }
picture-noise =
    { $noise ->
        [0] Silent
       *[other] Noise { $noise }
    }
picture-yet-to-draw = You draw two cards when your turn comes.
picture-prey = Seen so far
    .seen = hide { $hide }, fight { $flips }

## The attack

picture-attack = The zombies attack
picture-hiding = { $card }: hide { $hide }
picture-no-hiding = No hiding place
picture-missed =
    { $seek ->
        [0] No Seek card
       *[other] Seek { $seek } is too low
    }
picture-found = Found by Seek { $seek }
picture-found-at-once = Found at once
picture-best-flip = Best: { $number }
picture-also-attacked = Also attacked:
picture-passed = They shuffled past
picture-no-bite = No Bite card, so no fight
picture-verdict =
    { $verdict ->
        [hidden] Hidden
        [found] Found
        [survived] Survived
        [cornered] Cornered
       *[bitten] Bitten
    }
