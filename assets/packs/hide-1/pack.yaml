format: 1
game: hide
name: First edition
summary: Our own cards for the printed rules.

maxPlayers: 6

# How many zombie cards a game is played with. It ends when they run out.
zombieDeck:
  printed: { perPlayer: 10 }
  quick: { perPlayer: 4, extra: 4 }
