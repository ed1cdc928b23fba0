settings = Your settings
    .notify = **Turn notices:** { $how }
    .reminders = **Reminders:** After { $gap }, then at growing gaps, five at most
    .no-reminders = **Reminders:** Off
    .quiet = **Quiet hours:** { $hours }
    .no-quiet = **Quiet hours:** None
    .zone = **Time zone:** `{ $zone }`
    .zone-unset = **Time zone:** `{ $zone }`. Set `zone` if you live elsewhere, or your quiet hours will be off.
    .away = **Away:** Until { $until }
    .not-away = **Away:** No
    .tips = **Tips:** { $state }
    .how = To change them: `/settings quiet:10pm-8am zone:Madrid`, `/settings remind:2d`, `/settings away:2 weeks`. They hold in all your games.
notify-mention = A mention in the channel
notify-dm = A DM
notify-none = None

privacy =
    ### What I store about you
    - Your Discord id, and your display name in each game you joined.
    - Those games: their server and channel, every move, who won, and any review.
    - Lessons and practice games, for two weeks after their last move.
    - Your `/settings`, your app's language if I speak it, the tips you have seen, and the id of our DM.
    - In a server: your ratings, reliability and leagues, your place in its queue, when you first and last played, and moderators' acts by or about you. A ban stays, as a one-way code.
    - Daily challenges: your scores, and for a week your moves and boards. Today's attempt stays, as a one-way code, until 02:00 UTC.
    I cannot read your messages. All of this stays in a database kept by whoever runs this bot, and goes to nobody else. Their daily backups last seven days.
privacy-removal =
    If I am removed from a server, its games are deleted { $days ->
        [one] a day
       *[other] { $days } days
    } later.
ask-forget = This deletes your settings and record, and takes your name out of every game. The computer takes your seat in those still running, for good. Messages already posted stay in Discord.
    .yes = Delete it all
forgotten = Your data is deleted.
