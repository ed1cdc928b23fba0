name = Zombie Plague
tagline = Ransack the house and start the car, while one of your friends commands the horde.
credit = After Zombie Plague by Brian S. Roe and Skott Kilander (2001) and excerpts of two Russian editions. This version is unofficial, and its maps and cards are our own.

## Options

option-zombie = Zombie player
    .summary = Who commands the zombies
option-drops = Dropped items
    .summary = Whether a dropped item stays on the board for others to take
    .gone = Gone for good
    .stay = Stay on the board
option-seal = How the humans win
    .summary = Sealing, as in 2001: search the house, bar every opening, clear it
    .off = By car only
    .on = By car, or by sealing the house
option-pace = Pace
    .summary = At chat pace the horde advances by itself until it has a choice
    .printed = As printed
    .chat = Chat pace
option-map = Map
    .summary = A random map is a new house, with the same rooms, for each game
    .fixed = The usual house
    .random = A new house
