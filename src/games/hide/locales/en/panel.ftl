# Follows a player's name.
task =
    { $question ->
        [keep] to pick a zombie card
        [play] to play two cards
       *[protein-bar] to decide on a Protein Bar
    }

## The question

prompt-play =
    { $pairs ->
        [one] **Your hand leaves one way to play.**
       *[other] **Which two cards do you play?**
    }
prompt-odds-if-loudest = Odds assume that nobody is louder.
prompt-odds-rough = Odds are rough: zombies pick their cards.
prompt-odds-rough-if-loudest = Odds are rough, and assume nobody is louder.
prompt-watch = Nothing to choose this round. Ready?
prompt-keep = **Which card do you attack with?** Tell nobody, not even other zombies.
prompt-eat = **Eat your Protein Bar** for two more cards? A tie is enough.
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
danger-louder = Over { $noise } noise makes you the Target.
danger-target = You are the Target, with noise { $noise }.
danger-behind = Last round, and you are { $stars }★ behind.
danger-cornered =
    { $loses ->
        [true] You lost the fight, { $own } to { $zombie }. A bite loses the game.
       *[false] You lost the fight, { $own } to { $zombie }. A bite takes all your loot.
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
