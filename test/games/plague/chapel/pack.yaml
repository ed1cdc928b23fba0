format: 1
game: plague
extends: plague-1
name: The chapel
summary: A wide map, an upright car, another deck and two scenarios.

actions: { square: 3, hex: 4 }
woundsOn: 4
lastRound: 12

finds:
  knife: { copies: 3 }
  pistol: { copies: 0 }
  stench: { copies: 2, effect: { kind: frenzy, actions: 1 } }
  smash: { copies: 2 }
  resident: { name: Old Verger, copies: 2 }
  eureka: { effect: { kind: draw, finds: 3 } }
  tea: { name: flask of tea, icon: teapot, copies: 3, effect: { kind: hurry, actions: 2 } }

rooms:
  nave: { name: nave, mark: n, floor: tiles }
  vestry: { name: vestry, mark: v }
sites:
  altar: { name: altar, mark: A, icon: candles }
  grave: { name: open grave, mark: G, icon: tombstone }
furniture:
  pew: { name: pew, mark: P, icon: park-bench }
openings:
  porch: { name: porch door }

houses:
  chapel:
    name: Chapel
    summary: Three places to search.
    grid: square
    map: chapel.txt
    zombies: { first: 5, from: north, eachTurn: 3, perHuman: 3 }
    openings: { porch: F7, south-window: L7 }

scenarios:
  last-dash:
    name: Last dash
    summary: Two of you, and three rounds.
    players: { min: 2, max: 3 }
    lastTurn: 3
    score: { escaped: 10, lives: 1, kills: 3, roundsLeft: 100 }
    start:
      house: hex
      firstPlayer: humans
      humans:
        cleo: { at: G5, lives: 2, items: [axe, keys] }
        ada: { at: H5, lives: 0 }
      zombies: [F5]
      arrivals: 0
      searched: [boot, workbench, wardrobe, dresser, larder, desk]
      barricades: [back-door]
      top: [tea, bat]
  vigil:
    name: Vigil
    summary: The chapel, against the clock.
    players: { min: 2, max: 2 }
    lastTurn: 2
    start: { house: chapel }
