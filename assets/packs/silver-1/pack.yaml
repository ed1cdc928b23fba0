format: 1
game: silver
name: First edition
summary: The city, cards and missions of Deadletter 0.1.0.
