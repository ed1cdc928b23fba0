format: 1
game: silver
extends: silver-1
name: Lesson
summary: A first game.

# The steps are in src/games/silver/lesson.ts.
scenarios:
  lesson:
    name: Lesson
    summary: Find a weapon and get over the bridge.
    players: { min: 1, max: 1 }
    start:
      figures:
        - { character: doctor, cell: D20 }
      zombies: [F19]
      faceUp: { heliport: no-helicopter, pier: no-boat, bridge: bridge-standing }

# Nothing is left to a shuffle.
indoor: !replace
  dust-and-silence: { name: Dust and silence, boxes: 1 }
looting: !replace
  umbrella-stand: { name: Umbrella stand, items: [bat] }
tokens: !replace
  clear: { count: 12, effect: { kind: clear } }
