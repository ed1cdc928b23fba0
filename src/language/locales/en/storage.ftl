## Damaged games

game-damaged = This game's saved data is damaged, so it cannot go on. { $open ->
        [true] Any of its players, or a server manager, can free the channel with `/game end`.
       *[false] Start another with `/game new`.
    }
the-operator = Whoever runs this bot
news-damaged = Its saved data was damaged.
news-rewound = This game's saved data was damaged, so whoever runs this bot has put it back to the last post that could be read. Any moves since then are undone, and dice and draws will fall afresh. It will count in nobody's record.

## For the operator

trouble-damaged-game = Game `{ $id }` will not load. `deadletter games` can end it, or put it back to its last good post.
