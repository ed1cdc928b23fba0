# Hand to hand, a row for each total of two dice. The columns run from Zeds ×3, through equal, to you ×3.
# A cell is hits on the Zeds / hits on you. With a star you retreat; without one, the Zeds.
melee:
  - 0/5* 0/5* 0/4* 0/4* 0/3* 1/3* 2/2 # 2
  - 0/5* 0/4* 0/3* 0/3* 1/3* 2/2  2/1 # 3-4
  - 0/4* 0/3* 1/3* 1/2* 2/2  2/1  3/1 # 5-6
  - 0/3* 0/3* 1/2* 2/2  2/1  3/1  3/0 # 7
  - 0/2* 1/2* 2/2  2/1  3/1  3/0  3/0 # 8-9
  - 1/2* 2/2  2/1  3/1  3/0  3/0  4/0 # 10-11
  - 2/2  2/1  2/0  3/0  4/0  4/0  5/0 # 12

# Gunfire, by the same rows: the hits at strength 1 to 7.
gunfire:
  - [0, 0, 0, 0, 0, 1, 2] # 2
  - [0, 0, 0, 0, 1, 2, 2] # 3-4
  - [0, 0, 1, 1, 2, 2, 3] # 5-6
  - [0, 0, 1, 2, 2, 3, 3] # 7
  - [0, 1, 2, 2, 3, 3, 3] # 8-9
  - [1, 2, 2, 3, 3, 3, 4] # 10-11
  - [2, 2, 2, 3, 4, 4, 5] # 12

# What each face of the die finds, from 1 to 6. Nobody can forage on ground that is left out.
forage:
  centre: [{}, {}, {}, { supplies: 1 }, { supplies: 1 }, { ammo: 1 }]
  town: [{}, {}, {}, { supplies: 1 }, { supplies: 1 }, { ammo: 1 }]
  village: [{}, {}, { supplies: 1 }, { supplies: 1 }, { ammo: 1 }, { supplies: 1, ammo: 1 }]
  farm:
    [
      {},
      { supplies: 1 },
      { supplies: 2 },
      { supplies: 2 },
      { supplies: 2, ammo: 1 },
      { supplies: 3, ammo: 1 },
    ]
  mine: [{}, {}, { ammo: 1 }, { ammo: 1 }, { ammo: 2 }, { supplies: 1, ammo: 2 }]

# The lowest roll that succeeds at each level of Research, from 0.
researchRolls: [3, 3, 3, 4, 4, 4, 3, 3]
healingRolls: [6, 5, 5, 5, 5, 5, 4, 3, 2]

# `stores` is added to both Supplies and Ammo at the start.
difficulties:
  standard: { heroes: 4, stores: 0, infection: 0 }
  easy: { heroes: 6, stores: 5, infection: 0 }
  hard: { heroes: 3, stores: 0, infection: 4 }
