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
    - Your Discord id, and your name in each game.
    - Your games: channel, moves, result and review. Lessons and practice go after two weeks.
    - Your `/settings`, language, tips seen and our DM's id.
    - In a server: ratings, reliability, leagues, queue place, first and last days played, bans and moderators' acts.
    - Daily challenges: scores, and a week's moves and boards.
    I cannot read your messages. Only whoever runs this bot holds this data. Their daily backups last seven days.
privacy-removal =
    If I am removed from a server, its games are deleted { $days ->
        [one] a day
       *[other] { $days } days
    } later.
ask-forget = This deletes your settings and record, and takes your name out of every game. The computer takes your seat in those still running, for good. Messages already posted stay in Discord.
    .yes = Delete it all
ask-forget-stays = A ban stays, as a one-way code. So does today's attempt at the daily challenge, until 02:00 UTC.
forgotten = Your data is deleted.
