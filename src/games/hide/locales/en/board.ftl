heading = Round { $round }
heading-last = Round { $round }, the last
heading-over =
    { $round ->
        [one] After 1 round
       *[other] After { $round } rounds
    }
threat =
    { $threat ->
        [one] 1 zombie card will attack.
       *[other] { $threat } zombie cards will attack.
    }
board-decks =
    { $zombies ->
        [one] Left in the decks: 1 zombie card, { $loot } loot.
       *[other] Left in the decks: { $zombies } zombie cards, { $loot } loot.
    }
board-heading = **{ $heading }.**
board-goal = { $goal }. { $rounds }.
board-hand = In your hand: { $cards }.
board-attack = Round { $round }: { $attack }
board-unplayed = Zombie cards that never came out: { $cards }.

## A seat's line, and the labels that it lists

seat-survivor = - **{ $who }** ({ $character }): { $labels }.
seat-zombie = - **{ $who }** ({ $character }): zombie, { $progress }.
seat-first = plays first
seat-target = **Target**
seat-played = played { $cards }: { stance }
seat-kept = { $progress }, kept { $cards }
progress-waiting = yet to play
progress-choosing = choosing
progress-done = ready
progress-survived = survived
progress-bitten =
    { $round ->
        [0] from the start
       *[other] bitten in round { $round }
    }
