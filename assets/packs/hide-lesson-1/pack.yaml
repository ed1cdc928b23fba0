format: 1
game: hide
extends: hide-1
name: Lesson
summary: A first game.

# The steps are in src/games/hide/lesson.ts.
scenarios:
  lesson:
    name: Lesson
    summary: Be the richest survivor after five rounds.
    players: { min: 2, max: 2 }
    lastTurn: 5
    start:
      seats:
        - { character: nurse, hand: [cellar, shop] }
        - { character: skipper, hand: [cupboard, car] }
      # A line for each round.
      survivorDeck:
        [
          car,
          curtains,
          knife,
          car,
          market,
          shop,
          warehouse,
          car,
          axe,
          market,
          car,
          shop,
          market,
          car,
          locker,
          shop,
          bat,
          car,
        ]
      zombieDeck:
        [seek-4, bite-3, seek-3, bite-2, seek-7, bite-2, seek-5, bite-4, seek-4, bite-3, bite-2, seek-3]
      lootDeck:
        [
          coffee,
          rocks,
          soap,
          radio,
          cans,
          garbage,
          medicine,
          glass,
          petrol,
          batteries,
          sardines,
          coffee,
          cans,
        ]
