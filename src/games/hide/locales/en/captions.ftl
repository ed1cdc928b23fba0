# Alt text for the pictures.

caption-board = The table.
caption-heading = { $heading }.
caption-character = { $character }.
caption-cards =
    { $count ->
        [0] Your cards: none.
       *[other] Your cards: { $cards }.
    }
caption-zombie = { $who } is a zombie.
caption-survivor = { $who }: { $labels }.
    .noise = noise { $noise }
    .kept = kept { $cards }
    .target = the Target
caption-attack = Latest attack: { $cards }.
caption-strike =
    { $verdict ->
        [hidden] { $who }: hidden.
        [found] { $who }: found.
        [survived] { $who }: survived.
        [cornered] { $who }: cornered.
       *[bitten] { $who }: bitten.
    }
caption-poster = A poster of each player's stars and attacks, round by round, above the game's biggest moments.
caption-lived = { $who } lived, with { stars }.
caption-bitten =
    { $round ->
        [0] { $who } was a zombie from the start.
       *[other] { $who } was bitten in round { $round }.
    }
