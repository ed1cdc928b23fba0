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
