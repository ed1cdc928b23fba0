format: 1
game: silver
name: Second edition
summary: Every exit is guarded, so find weapons before you run.
