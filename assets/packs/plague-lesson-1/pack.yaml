format: 1
game: plague
extends: plague-1
name: Lesson
summary: A first game.

# The steps are in src/games/plague/lesson.ts.
scenarios:
  lesson:
    name: Lesson
    summary: Search the last place, reach the car and drive away.
    players: { min: 2, max: 2 }
    start:
      firstPlayer: humans
      humans:
        ada: { at: I8 }
      zombies: [J10, L10, M10]
      arrivals: 0
      searched: [boot, workbench, wardrobe, larder, desk]
      top: [axe]
