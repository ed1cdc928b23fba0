# A map cannot hold comments, so here is the plan of station.txt. North is at the top.
#
#            the platform         lamp hut (x)
#   snug (w)     lobby   store (p)
#   buffet (u)   (t)     office (o)
#            the forecourt and the car
#
# The gaps in the inner walls make two loops, so nobody need be cornered. The lamp hut is the
# gamble: it has a place to search, but it is on the zombies' side.
#
# !replace leaves this as the only house. Take that word away to offer it after those of plague-1.
houses: !replace
  station:
    name: The old station
    summary: Three doors, four windows, and a lamp hut on the wrong side of the platform.
    grid: square # which also means two actions a turn
    map: station.txt
    # Change `first` and `eachTurn` for an easier or a harder night.
    zombies: { first: 5, from: north, eachTurn: 1, perHuman: 4 }
    # Each D and W on the map, by the cell just inside it. Count cells, not characters: A1 is top left.
    openings:
      front-door: I11
      platform-door: I6
      goods-door: O7
      bay-window: F6
      store-window: L6
      buffet-window: D10
      office-window: N11

# New things need marks that plague-1 has not taken. Its car boot (1), larder (5), table (T),
# counter (K) and shelves (F) are on the map too, and need no entry here.
# Short room names fit the board best.
rooms:
  snug: { name: snug, mark: w }
  lobby: { name: lobby, mark: t, floor: tiles }
  store: { name: store, mark: p }
  buffet: { name: buffet, mark: u, floor: tiles }
  office: { name: office, mark: o }
  # An outbuilding may stand open, and so has no door to barricade.
  lamp-hut: { name: lamp hut, mark: x, floor: pavement, outbuilding: true }

# The places to search. A digit is put in quotes, to make it a mark and not a number.
sites:
  trunk: { name: trunk, mark: '7', icon: chest }
  mailbag: { name: mailbag, mark: '8', icon: envelope }
  safe: { name: safe, mark: '9', icon: strongbox }
  locker: { name: locker, mark: '0', icon: lockers }

furniture:
  bench: { name: bench, mark: N, icon: park-bench, colour: brown }
  crates: { name: crates, mark: L, icon: wooden-crate, colour: dark }

# plague-1 has a front door already.
openings:
  platform-door: { name: platform door }
  goods-door: { name: goods door }
  bay-window: { name: bay window }
  store-window: { name: store window }
  buffet-window: { name: buffet window }
  office-window: { name: office window }
