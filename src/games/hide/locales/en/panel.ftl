# Follows a player's name.
task =
    { $question ->
        [keep] to pick a zombie card
        [play] to play two cards
       *[protein-bar] to decide on a Protein Bar
    }

## How a survivor stands

panel-wealth = You have { wealth }.
panel-rival = Your best rival has { $stars }★.
panel-no-rival = Stay unbitten to the end and you win.
panel-loot-gone = No loot is left to find.

## The danger

panel-threat-alone =
    { $threat ->
        [one] 1 zombie card will attack you, however quiet you are.
       *[other] { $threat } zombie cards will attack you, however quiet you are.
    }
panel-threat =
    { $threat ->
        [one] 1 zombie card will attack the loudest player.
       *[other] { $threat } zombie cards will attack the loudest player.
    } A Hunter card attacks the next loudest too.
panel-at-once = Everyone chooses at once.
panel-first = You go first, so you have the Target until someone is louder.
panel-target = { $who } has the Target with noise { $noise }: be louder and you take it.
panel-after =
    { $survivors ->
        [0] You play last.
        [one] 1 survivor plays after you.
       *[other] { $survivors } survivors play after you.
    }
panel-rough-risk = Zombie players pick their cards, so the bite risk is only a rough guide.

## The question

panel-hand = In hand: { $cards }.
panel-pick = **Pick two cards to play.** You lose any that you do not play.
panel-forced = **Your hand leaves one way to play.**
panel-watch = Nothing to choose this round. **Face the zombies** when you are ready.
panel-burdens = { $cards } must be played as well.
panel-zombie-aim = You are a zombie, and win if every survivor is bitten. That takes a Bite card, and a Seek too if they are hiding.
panel-prey =
    { $count ->
        [0] - { $who } holds no card that you have seen
       *[other] - { $who } still holds { $cards }
    }
panel-keep = **Pick one card to attack with.** The other goes under the deck. Tell nobody, not even other zombies.
panel-cornered = You lost the fight, { $own } to { $zombie }. **Eat your Protein Bar** for two more cards, or be bitten. A tie is enough.

## With nothing to decide

panel-idle-zombie =
    { $count ->
        [0] You are a zombie. You have no card to pick just now.
       *[other] You are a zombie. Your { $cards } lies face down.
    }
panel-yet-to-draw = You draw two cards when your turn comes.
panel-chosen = You chose { $cards }: { stance }.
panel-played = You played { $cards }: { stance }.
panel-holds-target = You have the **Target**.
