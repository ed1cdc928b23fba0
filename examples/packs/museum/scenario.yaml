# A scenario is a set position, and one more variant in the lobby. You take the first seat.
scenarios:
  crown-jewels:
    name: Uneasy lies the head
    summary: You have the Crown and a lead of one star. Keep both for eight rounds.
    players: { min: 3, max: 3 }
    lastTurn: 8
    start:
      # Each card named here comes out of its deck.
      seats:
        - { character: curator, hand: [tomb, gift-shop], loot: [crown] }
        - { character: first-aider, loot: [scarab, slippers] }
        - { character: guard, zombie: yes }
    # These count for the first seat only.
    score: { stars: 1, survived: 3, won: 10 }
