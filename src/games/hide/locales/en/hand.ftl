dm = Your cards for round { $round }.
hand-survivor = You are **{ $character }**, a survivor with { $stars }★.
hand-zombie = You are **{ $character }**, a zombie.
hand-empty = You hold no cards just now.
hand-chosen = You chose { $cards }.
hand-may-change = While others are still choosing, you can change your choice under **More…** on your panel. Nobody is told.
hand-may-commit = Your turn is still to come. To save everyone the wait, commit your cards under **More…** on your panel.
hand-committed = They will be played when your turn comes.
hand-loot = Loot: { $cards }.
hand-card = - **{ $card }**: { $effect }.
hand-survivor-card = - **{ $card }**: { $effect }. Noise { $noise }.

## Headings over lists of cards

hand-held = In your hand:
hand-played = Played:
hand-laid = Face down:
hand-rejected = Going under the deck:
hand-dealt = Attack with one of:
