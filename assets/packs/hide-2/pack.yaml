format: 1
game: hide
name: Second edition
summary: Our own cards for the printed rules. Good hiding places last, and hands can be committed early.

maxPlayers: 6

# Survivors who play in turn see their two cards when the round begins, and may commit to a pair while they wait.
drawAhead: yes

# How many zombie cards a game is played with. It ends when they run out.
zombieDeck:
  printed: { perPlayer: 10 }
  chat: [10, 15, 25] # for one, two and three players, whom the horde would beat too often; more play as printed
  quick: { perPlayer: 4, extra: 4 }
