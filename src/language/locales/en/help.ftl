help = Deadletter
    .text =
        I referee zombie board games for friends who play a turn whenever they have a minute. I keep the rules, roll the dice and say whose turn it is.
        ### To play
        1. `/game new` opens a lobby. Friends press **Join**, or you add computer players.
        2. When I mention you, press **Play**. Your panel shows what happened and what you can do.
        3. Secret cards come by DM, and are always under **My cards**.
        ### Handy
        `/rules` any game in a screenful
        `/play` your panel, or a typed move
        `/games` where it is your turn
        `/log` the story so far
        `/settings` reminders and quiet hours
        `/game nudge` poke a slow friend
        `/game leave` let the computer stand in
        -# Type `/game` for more: substitutes, pausing, ending. Afterwards there are `/replay` and `/stats`, and `/privacy` says what I store.

rules-which = Which game do you want the rules of?
rules-menu = Look up a rule or a card…
    .more = More rules and cards, part { $part }…
rules-back = Back to the basics
rules-topic-of = { $game }: { $topic }

## Discord's names for the permissions that the bot needs

permission =
    .ViewChannel = View Channel
    .SendMessages = Send Messages
    .EmbedLinks = Embed Links
    .AttachFiles = Attach Files
    .ReadMessageHistory = Read Message History
    .CreatePublicThreads = Create Public Threads
    .SendMessagesInThreads = Send Messages in Threads
