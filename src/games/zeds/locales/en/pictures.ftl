## Alt text

caption-map = A map of Farmingdale and its four roads. { $heading }. { $stocks }. { $fronts }.
caption-cards =
    { $any ->
        [true] Cards: { $cards }.
       *[false] Cards: none.
    }

## Words in pictures

picture-cover = Four roads, one town, and the National Guard weeks away.
    .players = 1-4 players
    .sides = One team
picture-line-up = Choose your first Hero
picture-hand =
    { $heroes ->
        [true] Heroes and cards
       *[false] No Heroes are left
    }
picture-opening = Zeds near Farmingdale
picture-turn = Turn { $turn }
picture-zeds-move = Zeds move: { $roads }.
picture-actions = Actions
picture-supplies = Supplies
picture-ammo = Ammo
picture-infection = Infection
picture-held = In hand
picture-lab = Lab · Research { $research }
picture-antidote = Antidote
picture-weapon = Super Weapon
    .level = Weapon at { $level }
picture-camp = Camp { $count }
picture-won = The town held
picture-lost = Overrun
