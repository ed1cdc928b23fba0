## Skills. A skill is true all game. A pitch is for choosing, in few words.

skill-none = Has no special skill
skill-fly = Flies the helicopter, and gets a secret look at the helipad
skill-treat = Heals self by { $self } with a medkit, or a neighbour by { $others }
skill-wreck = Tears down a barricade for { $cost } stamina, not 3
skill-scavenge = Starts with { looting-cards }
skill-brawl = Adds { $bonus } to rolls with { $weapons }
skill-cheer = Friends starting within { $range } cells gain { $stamina } stamina
pitch-fly = Flies the helicopter. Peeks at the helipad
pitch-treat = Heals more, and others
pitch-wreck = Quick at barricades
pitch-cheer = Friends near gain { $stamina } stamina
pitch-gear = Starts with { $items }
pitch-both = { $armed }. { $able }
looting-cards =
    { $count ->
        [one] { $count } Looting card
       *[other] { $count } Looting cards
    }

## Items

item-one = a { $name }
item-plural = { $name }s
item-count = { $count } { $plural }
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
