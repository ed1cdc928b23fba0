primer =
    {""}**Be the richest survivor when the zombie deck runs out.** Solo, just stay unbitten.

    Each round, play two cards:
    - a **hiding place** keeps you unfound
    - a **weapon** helps in a fight
    - **scavenging** brings loot, and noise

    Then zombie cards attack the loudest player, the **Target**. A **Seek** as high as your hiding place finds you; with none, you are always found. A **Bite** then starts a fight, which the highest card wins.

    {""}**Bitten?** You lose your loot and play on as a zombie. If everyone is bitten, the horde wins together.

## Topics

topic-round = A round
    .text =
        1. The horde lays the top two zombie cards face down, unseen. Each zombie player adds one.
        2. Starting with whoever has the First card, each survivor draws two cards, plays two face up with any burdens, and discards the rest.
        3. The zombie cards turn up and attack.
        4. Scavengers draw loot. Unbeaten hiding places and weapons return to hand, the bitten join the horde, and the First card moves to the next survivor.

        Before the first round everyone is dealt two cards, and players flip loot in turn: the first to see a star keeps that card and goes first. There is no flip in a solo game.
topic-committing = Committing early
    .text =
        When survivors play in turn, you see your two cards as the round begins: the same two that you would draw on your turn. Commit a pair under **More…**, and it is played the moment that your turn comes.

        Nobody is told, and until then you can change it or take it back. The price is that you choose without hearing the others' noise, so it suits a hand with an obvious play. If the deck must be reshuffled before you draw, your cards wait for your turn.
topic-noise = Noise and the Target
    .text =
        Your noise is the sum on all the cards you played, backups and burdens included. It is never below 0.{ $gear }

        The first player starts each round with the Target card. Anyone who is then louder than its holder takes it; matching them is not enough. Whoever has it at the end is attacked.

        Each Hunter adds the next loudest survivor, even a silent one. Between equals, it is the one who played earlier.
topic-attack = The attack
    .text =
        Every target faces all the zombie cards, but only the highest Seek and the highest Bite count.
        - **Hidden**: your hiding place is higher than every Seek. Nothing happens.
        - **Found**: it is not, or you have none. You lose that hiding place.
        - **Found, with a Bite**: you also fight.

        The cards:
        { $list }
topic-risk = Bite risk
    .text =
        The percentage on a play is your chance of being bitten this round, if nobody still to play is louder{ $eats ->
            [true] {" "}and you eat your { $rescue } if you need it.
           *[false] .
        }
        - A louder play by someone else lowers it.
        - When you cannot be the Target, only a Hunter can bring the attack to you. The figure allows for that.
        - Zombie players pick their cards, so against them it is only a rough guide.

        It takes the face-down cards to be a fair draw from all { $cards }, and does not count those already played. At 0% you can still be found and lose your hiding place.
topic-fights = Fights
    .text =
        The zombie flips as many Fight cards as its Bite number. You flip your weapon's number, or without a weapon one. Only each side's highest card counts, and you are bitten only if the zombie's is higher. Your weapon breaks either way.{ $gear }

        The deck is shuffled for each fight and has { $cards }.

        Your chance to survive Bite { $bites } with:
        { $list }
topic-loot = Loot and gear
    .text =
        Loot lies face up. Gear works from the round after you find it, or at once if it won you the opening flip. A second piece of one kind scores its star but adds no power, and you may eat only once in a fight. Once the deck is empty, scavenging finds nothing.
        { $list }
topic-zombies = Playing as a zombie
    .text =
        When bitten you lose your cards and loot. From the next round you draw two zombie cards, lay one face down and put the other under the deck. You choose before the survivors play, and may not show or discuss your cards, even with other zombies.

        With one card left in the deck you lay that one; with none, nothing. You win only if every survivor is bitten.
topic-winning = Winning
    .text =
        The zombie deck has { $perPlayer } cards for each player{ $extra ->
            [0] .
           *[other] , and { $extra } more.
        } The round that empties it is the last.
        - If anyone survives, the survivor with most stars wins, even with none. Equals share the win.
        - Once everyone is bitten the game stops, and the whole horde wins, down to the last one bitten.
        - Solo, you win by surviving and lose if bitten.

        The placings are our own addition: winners first, then survivors by stars, then zombies by how long they lasted. Solo, you score a point for each round lived through and each star kept.
topic-options = House rules
    .text =
        Both are off unless the host turns them on.
        - **Pace: chat.** Survivors and zombies all choose at once, in secret, and the cards are then shown in the usual order. You must guess how loud the others will be. Gear that can save a lost fight is used without asking. A small table may play with fewer zombie cards.
        - **Pace: quick.** All choose at once, and the zombie deck is shorter: { $sizes } cards for 1 to { $most } players.
        - **Last bitten: lose.** Anyone bitten in the final round has no share in the horde's win, so the last survivor has something to lose.
topic-characters = Characters
    .text =
        Characters are dealt at random and have no powers.
        { $list }

## The kinds of survivor card

kind-hiding = Hiding places
    .rule = A target is found when some Seek card equals or beats their hide number, and that hiding place is discarded. Otherwise it comes back to hand. If you play two, the higher is used and the other is a safe backup.
kind-weapon = Weapons
    .rule = A weapon sets how many Fight cards you flip; without one you flip one unless your gear says otherwise. It breaks after a fight, and otherwise comes back to hand. If you play two, the bigger is used and the other is a safe backup.
kind-scavenge = Scavenging
    .rule = After the attack you draw loot equal to the noise printed on the card, even if gear makes you quieter. The card is then used up. Two scavenge cards add up.
kind-burden = Burdens
    .rule = Every burden in your hand is played, over and above your two cards. It makes noise and is then discarded.

## Single cards

page-survivor =
    { $kind ->
        [hiding] { $card } (hiding place)
        [weapon] { $card } (weapon)
        [scavenge] { $card } (scavenge)
       *[burden] { $card } (burden)
    }
    .line = **{ $card }**: { $effect }. Noise { $noise }. { $copies } in the deck.
    .text =
        { $card }
        { $rule }
page-zombie = { $card } (zombie card)
    .line =
        { $kind ->
            [hunter] **{ $card }**: { $effect }. { $copies } in the full deck.
           *[named] **{ $card }** ({ $name }): { $effect }. { $copies } in the full deck.
        }
page-loot =
    { $kind ->
        [junk] { $card } (junk)
        [gear] { $card } (gear)
       *[valuable] { $card } (valuable)
    }
    .line = **{ $card }**: { stars }. { $copies } in the deck.
    .gear-line = **{ $card }**: { stars }. { $power }. { $copies } in the deck.
stars =
    { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }

## Lists

numbered-fight-card = { $number } { $card }
fight-odds =
    { $flips ->
        [one] 1 card: { $chances }
       *[other] { $flips } cards: { $chances }
    }
character-sides = { $survivor }, who comes back as { $zombie }
bullet = - { $line }
page-kind =
    { $rule }
    { $cards }
