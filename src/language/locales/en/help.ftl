help = Deadletter
    .text =
        I referee zombie board games for friends who play whenever they have a minute.
        1. `/game new` opens a lobby. Friends press **Join**, or you add computers.
        2. When I mention you, press **Play**.
        3. Secret cards come by DM, and are always under **My cards**.

        `/learn` any game in five minutes
        `/rules` any game in a screenful
        `/play` your turn, here or elsewhere
        `/daily` today's ten-minute challenge
        `/games` all your games
        `/log` every detail so far
        `/settings` reminders, quiet hours, tips
        `/game nudge` poke a slow friend
        `/game leave` let the computer stand in
        -# Type `/game` for more. Afterwards there are `/replay` and `/stats`. `/privacy` says what I store.

operator =
    .contact = To reach whoever runs this bot: { $contact }
    .policy = [Privacy policy]({ $link })

trial = A test by whoever runs this bot. I will delete it in a moment.
    .edited = An edited test by whoever runs this bot. I will delete it in a moment.
    .thread = Deadletter test (safe to delete)

rules-which = Which game do you want the rules of?
rules-menu = Look up a rule or a card…
    .part = Look up a rule or a card ({ $part }/{ $parts })…
rules-page = Read on ({ $page }/{ $pages })
rules-more-topics = More topics
rules-back = Basics
rules-topic-of = { $game }: { $topic }

## Discord's names for the permissions that the bot needs

permission =
    .ViewChannel = View Channel
    .SendMessages = Send Messages
    .EmbedLinks = Embed Links
    .AttachFiles = Attach Files
    .ReadMessageHistory = Read Message History
    .Connect = Connect
    .CreatePublicThreads = Create Public Threads
    .SendMessagesInThreads = Send Messages in Threads
