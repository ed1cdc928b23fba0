# The survivor with most stars wins.
lootCards: !replace # A `power` makes loot into gear. Here is one of each kind.
  slippers: { name: Slippers, stars: 1, copies: 4, icon: slippers, power: { kind: quiet, noise: 1 } }
  floor-plan:
    { name: Floor Plan, stars: 1, copies: 4, icon: treasure-map, power: { kind: extraLoot, cards: 1 } }
  gauntlet: { name: Gauntlet, stars: 1, copies: 3, icon: gauntlet, power: { kind: bareHands, flips: 3 } }
  fudge: { name: Fudge, stars: 1, copies: 4, icon: wrapped-sweet, power: { kind: rescue, flips: 2 } }

  # One lucky draw can win the game, so whoever is behind has a reason to keep making noise.
  crown: { name: Crown, stars: 5, icon: crown }
  mask: { name: Gold Mask, stars: 4, copies: 2, icon: ceremonial-mask }
  scarab: { name: Scarab, stars: 3, copies: 4, icon: gold-scarab }
  fossil: { name: Fossil, stars: 2, copies: 6, icon: ammonite-fossil }
  coins: { name: Old Coins, stars: 2, copies: 6, icon: two-coins }

  # Junk has no stars. There is plenty, to pay for the Crown.
  replica: { name: Replica, stars: 0, copies: 8, icon: stone-bust }
  potsherd: { name: Potsherd, stars: 0, copies: 8, icon: broken-pottery }
  pencil: { name: Pencil, stars: 0, copies: 8, icon: pencil }
