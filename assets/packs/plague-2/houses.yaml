# Each house is a variant in the lobby. Its map may use the marks further down, and these:
#
#   Cells   . grass   : paving   = street   @ a human's start   * bush   C car   d car door
#   Edges   | - / \ wall   D door   W window   + a corner, which means nothing
houses:
  square:
    name: Squares
    summary: Two actions a turn. One bad swing can end it, and the fallen die fast.
    grid: square
    map: square.txt
    # How many start on the east edge, how many arrive each turn, and the limit for each human.
    zombies: { first: 6, eachTurn: 2, perHuman: 5 }
    waits: 30
    # Offers a new house each game, built round this room from all that is on the map.
    random: { hall: hall }
    # Each door and window, and the cell just inside it.
    openings:
      front-door: F10
      back-door: P10
      side-door: J7
      lounge-window: F8
      bedroom-window: P8
      kitchen-window: F12
      south-window: J14
      study-window: P13
  hex:
    name: Hexes
    summary: Three actions a turn, zombies on six sides, and the car needs its Keys.
    grid: hex
    map: hex.txt
    zombies: { first: 6, eachTurn: 1, perHuman: 5 }
    waits: 28
    random: { hall: hall }
    openings:
      front-door: F10
      back-door: O10
      side-door: I7
      lounge-window: F8
      bedroom-window: O8
      kitchen-window: F13
      south-window: I15
      study-window: O13

# All houses share what follows. Each has the rooms, places and furniture whose marks are on its map.
rooms:
  lounge: { name: lounge, mark: l }
  bedroom: { name: bedroom, mark: b }
  hall: { name: hall, mark: h, floor: tiles }
  kitchen: { name: kitchen, mark: k, floor: tiles }
  study: { name: study, mark: s }
  garage: { name: garage, mark: g, floor: asphalt, outbuilding: true }

# The places to search. Each fills one cell.
sites:
  boot: { name: car boot, mark: '1', icon: suitcase, partOfCar: true }
  workbench: { name: workbench, mark: '2', icon: toolbox }
  wardrobe: { name: wardrobe, mark: '3', icon: hanger }
  dresser: { name: dresser, mark: '4', icon: bookshelf }
  larder: { name: larder, mark: '5', icon: canned-fish }
  desk: { name: desk, mark: '6', icon: desk }

# It is in the way of walking, but not of sight.
furniture:
  sofa: { name: sofa, mark: S, icon: sofa, colour: red }
  table: { name: table, mark: T, icon: knife-fork, colour: brown }
  bed: { name: bed, mark: B, icon: bed, colour: blue }
  counter: { name: counter, mark: K, icon: gas-stove, colour: grey }
  shelves: { name: shelves, mark: F, icon: cardboard-box-closed, colour: dark }

# `faces` keeps one to that side of a random house.
openings:
  front-door: { name: front door, faces: west }
  back-door: { name: back door, faces: east }
  side-door: { name: side door }
  lounge-window: { name: lounge window }
  bedroom-window: { name: bedroom window }
  kitchen-window: { name: kitchen window }
  south-window: { name: south window, faces: south }
  study-window: { name: study window }
