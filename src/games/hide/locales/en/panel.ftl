# Follows a player's name.
task =
    { $question ->
        [keep] to pick a zombie card
        [play] to play two cards
       *[other] to decide on the { $rescue }
    }

## The question

prompt-play =
    { $pairs ->
        [one] **Your hand leaves one way to play.**
       *[other] **Which two cards do you play?**
    }
prompt-odds-if-loudest = Bite risk drops if someone else plays louder.
prompt-odds-rough = Odds are rough: zombies pick their cards.
prompt-odds-rough-if-loudest = Risks are rough, and drop if others are louder.
# The first sentence accounts for the size of the hand, and the second for its one play.
prompt-forced =
    { $kept ->
        [0] **No choice:** you kept no cards and drew { $drawn }.
        [one] **No choice:** you kept 1 card and drew { $drawn }.
       *[other] **No choice:** you kept { $kept } cards and drew { $drawn }.
    }
    .why =
        { $reason ->
            [alike] Any two that you pick are the same.
            [burdens] You must play two, plus every burden.
           *[few] You must play two each round.
        }
prompt-keep = **Which card do you add?** All the face-down cards attack the loudest survivor.
prompt-eat = **Eat your { $rescue }** for { more-cards }? A tie is enough.
prompt-none = You have nothing to decide just now.

## The danger

danger-solo =
    { $threat ->
        [one] 1 zombie card attacks you. If it bites, you lose.
       *[other] { $threat } zombie cards attack you. If they bite, you lose.
    }
danger-alone = You are the last alive, so you are attacked.
danger-loudest = The loudest player is attacked.
danger-first = You are attacked unless someone is louder.
danger-louder = The loudest is attacked: so far, noise { $noise }.
danger-target = Your noise { $noise } is the loudest so far, so you face the attack.
danger-behind = Last round, and you are { $stars }★ behind.
danger-cornered =
    { $loses ->
        [true] Your best card, { $own }, lost to the zombie's { $zombie }. A bite loses the game.
       *[false] Your best card, { $own }, lost to the zombie's { $zombie }. A bite takes all your loot.
    }
danger-horde =
    { $survivors ->
        [one] Last round: you lose unless the last survivor is bitten.
        [2] Last round: you lose unless both survivors are bitten.
       *[other] Last round: you lose unless all { $survivors } survivors are bitten.
    }

## The goal, for pictures and the board in words

goal-solo = Stay unbitten to the end
goal-horde =
    { $survivors ->
        [one] Bite the last survivor to win
        [2] Bite both survivors to win
       *[other] Bite all { $survivors } survivors to win
    }
goal-level = Richest survivor wins: all are level
goal-shared =
    { $count ->
        [2] Richest survivor wins: { $who } lead
       *[other] Richest survivor wins: { $count } share the lead
    }
goal-leader =
    { $you ->
        [true] Richest survivor wins: you lead
       *[false] Richest survivor wins: { $who } leads
    }
rounds-left =
    { $left ->
        [0] The last round
        [one] 1 more round
       *[other]
            { $solo ->
                [true] { $left } more rounds
               *[false] Up to { $left } more rounds
            }
    }
