# A scenario is a set position, and one more variant in the lobby.
scenarios:
  closing-time:
    name: Closing time
    summary: The Courier is at the door of the Bank, alone, and the bombs fall in ten rounds.
    players: { min: 1, max: 1 }
    lastTurn: 9 # play starts in round 0
    start:
      mission: cold-box # for the serum and its guards
      figures:
        - { character: courier, cell: O12, gear: [crowbar, medkit] }
      zombies: [K13, R12, P18]
      faceUp: { bridge: bridge-standing }
    # Getting out is worth most. Speed and a whole skin settle who did it best.
    score: { escapees: 10, roundsLeft: 2, health: 1 }
