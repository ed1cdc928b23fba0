format: 1
game: plague
name: Zombie Plague, first edition
summary: One house on squares and on hexes, five humans and 24 finds.

# Actions for each human each round, on each kind of board.
actions: { square: 2, hex: 4 }
# The least roll with which a zombie wounds.
woundsOn: 5
# The zombies win when this round ends.
lastRound: 40

# Up to four players share the first four. The key is what a player types.
humans:
  ada: { name: Ada, icon: bandana }
  bram: { name: Bram, icon: beard }
  cleo: { name: Cleo, icon: headphones }
  dev: { name: Devlin, icon: billed-cap }
  edie: { name: Edie, icon: spectacles }
