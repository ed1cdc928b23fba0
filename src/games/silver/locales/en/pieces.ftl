## Characters. A skill is true all game. A pitch is for choosing, in at most 50 characters.

character-pilot = Pilot
    .skill = Flies the helicopter, and gets a secret look at the helipad
    .pitch = Flies the helicopter. Peeks at the helipad
character-soldier = Soldier
    .skill = Came to the city armed
    .pitch = Starts with a rifle and two ammo
character-doctor = Doctor
    .skill = Heals self by 3 with a medkit, or a neighbour by 2
    .pitch = Starts with a medkit. Heals more, and others
character-thug = Thug
    .skill = Tears down a barricade for 1 stamina, not 3
    .pitch = Starts with an axe. Quick at barricades
character-geek = Geek
    .skill = Came prepared, with a big pack
    .pitch = Starts with two Looting cards
character-athlete = Athlete
    .skill = Adds 1 to rolls with fists, bat or axe
    .pitch = Adds 1 to rolls with fists, bat or axe
character-cheerleader = Cheerleader
    .skill = Friends starting within 2 cells gain 1 stamina
    .pitch = Starts with a bat. Friends near gain 1 stamina

## Items

item-rifle = rifle
    .title = Rifle
    .one = a rifle
    .count =
        { $count ->
            [one] a rifle
           *[other] { $count } rifles
        }
item-shotgun = shotgun
    .title = Shotgun
    .one = a shotgun
    .count =
        { $count ->
            [one] a shotgun
           *[other] { $count } shotguns
        }
item-gun = gun
    .title = Gun
    .one = a gun
    .count =
        { $count ->
            [one] a gun
           *[other] { $count } guns
        }
item-axe = axe
    .title = Axe
    .one = an axe
    .count =
        { $count ->
            [one] an axe
           *[other] { $count } axes
        }
item-bat = bat
    .title = Bat
    .one = a bat
    .count =
        { $count ->
            [one] a bat
           *[other] { $count } bats
        }
item-medkit = medkit
    .title = Medkit
    .one = a medkit
    .count =
        { $count ->
            [one] a medkit
           *[other] { $count } medkits
        }
item-barricade = barricade
    .title = Barricade
    .one = a barricade
    .count =
        { $count ->
            [one] a barricade
           *[other] { $count } barricades
        }
item-ammo = ammo
    .title = Ammo
    .one = ammo
    .count = { $count } ammo
item-fists = fists
    .title = Fists
item-teeth = teeth
no-items = nothing
no-weapon = no weapon
boxes =
    { $count ->
        [one] { $count } box
       *[other] { $count } boxes
    }
barricades =
    { $count ->
        [one] { $count } barricade
       *[other] { $count } barricades
    }
