format: 1
game: zeds
name: Farmingdale, second edition
summary: The landmarks are nearer and worth holding, and the town’s shelves are barer.
