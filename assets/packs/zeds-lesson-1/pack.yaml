format: 1
game: zeds
extends: zeds-1
name: Lesson
summary: A first game.

# The steps are in src/games/zeds/lesson.ts.
scenarios:
  lesson:
    name: Lesson
    summary: Hold two roads until the National Guard comes.
    players: { min: 1, max: 1 }
    start:
      units:
        hunt: { at: f2 }
        veterans: { at: centre }
      foes:
        shoppers: { at: f3 }
        hikers: { at: h2, hits: 3 }
      supplies: 4
      ammo: 1
      events: [pantry]
