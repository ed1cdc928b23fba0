# Every house in a pack draws from the same deck. Each new find takes the place of an old one,
# so that the deck stays the same size.
finds:
  hockey-stick: !remove
  shovel:
    name: coal shovel
    icon: spade
    effect: { kind: weapon, melee: 5 } # kills on a 5 or a 6

  drink: !remove
  tea:
    name: flask of tea
    icon: coffee-cup
    copies: 2
    effect: { kind: hurry, actions: 3, cost: 0, button: Drink }

  # An old id with a new name keeps its effect.
  resident: { name: Late Passenger }

scenarios:
  last-train:
    name: The last train
    summary: Ada and Bram have twelve rounds to search the last two places and get away.
    players: { min: 2, max: 3 } # the zombies count as a player
    lastTurn: 12
    start:
      house: station
      firstPlayer: humans
      humans:
        ada: { at: F9, lives: 3, items: [shovel] }
        bram: { at: L7, lives: 3, items: [pistol] }
      zombies: [I4, F4, R8, B11]
      arrivals: 1
      searched: [trunk, mailbag, locker, larder] # which leaves the safe and the car boot
      barricades: [platform-door]
    score: { escaped: 10, lives: 1, roundsLeft: 1 }
