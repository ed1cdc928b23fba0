game-name = Escape from Silver City
game-tagline = Fight across a doomed city to one of three exits. One of your friends may be infected.
game-credit = An unofficial version of Huida de Silver City by Diego M. Lobariñas (Peká Editorial). The map, cards and figures are our own.

## Options

option-length = Length
    .summary = A short game has a faster clock and 2 more stamina each.
    .full = Full game
    .short = Short game
option-arsenal = Weapons
    .summary = Put all four rifles and all four axes in play, for an easier game.
    .printed = 2 rifles and 3 axes
    .full = All rifles and axes
option-pilot = Helicopter
    .summary = Who can fly the helicopter.
    .pilot = Only the Pilot flies
    .anyone = Anyone may fly
option-ties = Zombie ties
    .summary = Who settles ties over where zombies appear and step.
    .auto = Ask only who is attacked
    .ask = Ask every tie, as printed

## Missions

mission-standard = The escape
    .summary = Cross the city to the helicopter, the boat or the bridge before the bombs fall.
    .goal = Get out by helicopter, boat or bridge before the bombs fall. Any of the three may be gone.
    .rules = Alone, you play without Infection cards.
mission-vip = Very Important Person
    .summary = Land on the Hospital, fetch a civilian from the Pub and get them out.
    .goal = Fetch the civilian from the Pub and get out. Anyone who leaves before the civilian loses.
    .rules = You are the Pilot, Soldier or Doctor, all armed, and start in a four-seat helicopter. The Pier has one card. The first to enter the Pub escorts the civilian, for 1 stamina a turn; a trade can pass them on. If the escort dies or turns, the nearest living player within 5 cells takes over, or the game ends and any zombie players win. Whoever leaves before the civilian loses, and their cards count for nothing.
mission-freedom = The Freedom
    .summary = Four of you, one boat with two seats, and its keys are in the Vet Clinic.
    .goal = Fetch the keys from the Vet Clinic and sail from the Pier. The boat seats only two.
    .rules = Two start in the Hospital and two in the Hardware Store. One zombie guards the keys. The first to enter takes them; they can be given, traded or taken from a body. Whoever starts the boat must hold them.
mission-watch-your-back = Watch your back
    .summary = The standard escape, but everyone starts with two secret Infection cards.
    .goal = Get out by helicopter, boat or bridge. Everyone starts with two Infection cards: trust nobody.
    .rules = All else is as in the standard game.
mission-daughter = Not without my daughter
    .summary = The only pilot left will not fly until you bring Susan from the Pharmacy.
    .goal = Bring Susan from the Pharmacy to the helicopter in the Hospital. Her father will fly it.
    .rules = The helicopter seats four of you, and any of you can start it once Susan is aboard. The first to enter the Pharmacy escorts her, for 1 stamina a turn; a trade can pass her on. If her escort dies or turns, the nearest living player within 5 cells takes over, or the game ends and any zombie players win.
mission-keep-running = Keep running
    .summary = Alone and already bitten. Get out before the fever takes you; medkits buy time.
    .goal = Get out before you must show your infected card. Each medkit you use adds a clean card.
    .rules = You start with two clean cards and one infected card, and show one at each marked round. Bites deal no more.

## What a mission asks the players to fetch

special-civilian = the civilian
    .title = The civilian
special-keys = the boat keys
    .title = The boat keys
special-susan = Susan
    .title = Susan

## Computer players, in at most 12 characters

computer-1 = Dusty
computer-2 = Marlowe
computer-3 = Juniper
computer-4 = Sparks
computer-5 = Rook
computer-6 = Tamsin
