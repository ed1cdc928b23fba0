tip-turn = Loot wins stars, but noise draws zombies.
tip-solo = Survive to win. Stars only add to your score.
tip-numbers = The higher your Hide, the harder to find you.
tip-zombie = A Seek finds them; then a Bite fights.
tip-commit = Commit early under More… to save a wait.
tip-change = You can change your choice under More…
tip-burden = A burden is always played, and adds noise.
tip-backup = Of two alike in kind, only the best counts.
tip-keeping = You keep only unbeaten hideouts and weapons.
tip-hunter = A Hunter attacks the next loudest too.
tip-hidden = A Bite cannot hurt you while you are hidden.
tip-horde = Each zombie player adds a card to attacks.
tip-found = A Seek as high as your hide finds you.
tip-fight = Each side turns up cards; the highest wins.
tip-weapon = If found, Fight 3 turns up 3 cards for you.
tip-loot = A loot card may be junk, or worth stars.
tip-secret = Tell nobody your card, not even a zombie.
tip-no-card = The deck ran out, so you sit this round out.
tip-last = Loot found in the last round still counts.
tip-gear =
    { $power ->
        [quiet] { $card }: you make { $amount } less noise.
        [rescue] Your { $card } can save a lost fight.
        [extraLoot] { $card }: scavenge { $amount } extra loot.
       *[bareHands] { $card }: fight { $amount } with no weapon.
    }
