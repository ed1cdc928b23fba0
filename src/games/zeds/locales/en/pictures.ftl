## Alt text

caption-map = { $roads } roads run down to the Town Centre, which must hold until turn { $due }. { $heading }. Actions { $actions } · { $stocks }. { $fronts }.
caption-ending = A poster of the siege. { $verdict } Score { $score }. It shows how far each road fell to the Zeds and on which turn, and up to three turning points.
caption-cards =
    { $any ->
        [true] Cards: { $cards }.
       *[false] Cards: none.
    }

## Words in pictures

picture-cover = { $roads } roads, one town, and the National Guard weeks away.
    .players = 1-4 players
    .sides = One team
picture-line-up = Hold the town until turn { $due }. Who leads?
picture-hand =
    { $heroes ->
        [true] Heroes and cards
       *[false] No Heroes are left
    }
picture-hero =
    { $wounded ->
        [true] { $hero } · { $space } · hurt
       *[false] { $hero } · { $space }
    }
picture-turn = Turn { $turn }
picture-zeds-move = Zeds move: { $roads }.
picture-goal =
    { $turn ->
        [0] Keep Zeds out of the Centre for { turns-to-go } turns
       *[other] { $most ->
                [one] Keep Zeds out of the Centre: the Guard is all but here
               *[other] Keep Zeds out of the Centre for { turns-to-go } more turns
            }
    }
turns-to-go =
    { $exact ->
        [true] { $most }
       *[false] { $least } to { $most }
    }
picture-actions =
    { $count ->
        [one] { $count } Action
       *[other] { $count } Actions
    }
picture-supplies = Supplies { $supplies }
picture-ammo = Ammo { $ammo }
picture-infection = Infection { $infection }
picture-research =
    { $prize ->
        [antidote] Antidote
        [weapon] Weapon · { $research }
       *[none] Research { $research }
    }
picture-held = Cards { $count }
picture-fallen = Red is ground that the Zeds took, with the turn on which it first fell
picture-tally = Score { $score } · Zeds destroyed { $kills } · Groups sheltered { $camp }
