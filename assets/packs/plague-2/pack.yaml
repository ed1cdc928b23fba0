format: 1
game: plague
name: Zombie Plague, second edition
summary: A fiercer horde, more to fight it with, and a new house each game if you want one.

# Actions for each human each round, on each kind of board.
actions: { square: 2, hex: 3 }
# The least roll with which a zombie wounds.
woundsOn: 4
# The zombies win when this round ends.
lastRound: 40

# Up to four players share the first four. The key is what a player types.
humans:
  ada: { name: Ada, icon: bandana }
  bram: { name: Bram, icon: beard }
  cleo: { name: Cleo, icon: headphones }
  dev: { name: Devlin, icon: billed-cap }
  edie: { name: Edie, icon: spectacles }
