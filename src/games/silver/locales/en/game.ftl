game-name = Escape from Silver City
# For a forum's tag. At most 20 characters.
game-short-name = Silver City
game-tagline = Fight across a doomed city to one of three exits. One of your friends may be infected.
game-credit = An unofficial version of Huida de Silver City by Diego M. Lobariñas (Peká Editorial). The map, cards and figures are our own.

## Options

option-pace = Pace
    .summary = At chat pace everyone plays a round at once, and then the zombies act.
    .printed = As printed
    .chat = Chat pace
option-length = Length
    .summary = A short game has a faster clock and 2 more stamina each.
    .full = Full game
    .short = Short game
option-arsenal = Weapons
    .summary = Put every weapon in the box in play, for an easier game.
    .printed = { $stock }
    .full = All the weapons
option-pilot = Helicopter
    .summary = Who can fly the helicopter.
    .pilot = Only the { $pilot } flies
    .anyone = Anyone may fly
option-ties = Zombie ties
    .summary = Who settles ties over where zombies appear and step.
    .auto = Ask only who is attacked
    .ask = Ask every tie, as printed
option-guards = Exits
    .summary = Zombies guard each exit, so that running straight for one seldom works.
    .posted = Guarded
    .none = Unguarded, as printed
option-map = Map
    .summary = A random map is a new city, with the same buildings, for each game.
    .fixed = The usual city
    .random = A new city

## Computer players, in at most 12 characters

computer-1 = Dusty
computer-2 = Marlowe
computer-3 = Juniper
computer-4 = Sparks
computer-5 = Rook
computer-6 = Tamsin
