format: 1
game: zeds
name: Farmingdale, first edition
summary: Four roads, eight Heroes, 48 Events and 20 Fate cards.
