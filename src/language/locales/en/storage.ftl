database-lost = I cannot save anything just now, as my database has been moved or replaced. Nothing was changed, and deadlines are on hold. Whoever runs this bot must put it right.
database-unreachable = I cannot reach my database just now, and deadlines are on hold. Look at `/play` in a minute: a move that you have just made may not have been saved.

## Damaged games

game-damaged = This game's saved data is damaged, so it cannot go on. { $open ->
        [true] Any of its players, or a server manager, can free the channel with `/game end`.
       *[false] Start another with `/game new`.
    }
the-operator = Whoever runs this bot
news-damaged = Its saved data was damaged.
news-reverted = This game's saved data was damaged, so whoever runs this bot has put it back to the last post that could be read. Any moves since then are undone, and dice and draws will fall afresh. It will count in nobody's record.

## For the operator

trouble-damaged-game = Game `{ $id }` will not load. `deadletter games` can end it, or put it back to its last good post.
trouble-backup = The daily backup failed, and the older ones are kept. I will try again each hour. `deadletter backup` says what is wrong.
trouble-database =
    .gone = The database's files were deleted, moved or replaced while I was running, so I am taking no moves. { $rescued ->
        [true] I have saved the games in `backups`, with "rescued" in the name. Stop me, run `deadletter restore` on that file or the one that you want, and start me again.
       *[false] Put them back, or stop me and use `deadletter restore`.
    }
    .overwritten = The database was overwritten while I was running, so I am taking no moves. Stop me, run `deadletter restore` on the backup that you want, and start me again.
    .taken = Another process has claimed my database, so I am taking no moves. Stop one of us.
    .damaged = Part of the database file is damaged. Stop me, run `deadletter restore` on the latest backup, and start me again.
    .locked = Another program has locked the database, so moves cannot be saved. Close it, and I will carry on.
    .full = The disk is full, so moves cannot be saved. Free some space, and I will carry on.
    .unwritable = The disk is refusing writes, so moves cannot be saved. Check it, and who may write to the database.
    .unreachable = I cannot reach PostgreSQL, so I am taking no moves. I will carry on when it is back.
