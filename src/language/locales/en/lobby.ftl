chooser = **Choose a game.** I keep the rules.
    .length = about { $length } for { $players }
    .shared-length = one sitting alone
    .menu = Choose a game…
cover-caption = { $game }: { $tagline }
thread-name = { $game } with { $host }

## The lobby's message

lobby-players = **Players ({ $count } of { $most }):** { $players }
lobby-host = { $name } (host)
lobby-option =
    { $houseRule ->
        [true] { $name }: { $value } (house rule)
       *[false] { $name }: { $value }
    }
lobby-for = For { $range }.
lobby-pace = With these players it should take about { $length }, if each looks in twice a day.
    .alone = Alone or against computers it takes one sitting.
    .choice = The days on the buttons are for { $people } people who look in twice a day.
lobby-started = Players: { $players }
lobby-gone = This lobby has closed. `/game new` opens another.

## Replies

lobby-opened = Your lobby for { $game } is open.
    .thread = Your lobby for { $game } is open in <#{ $channel }>.
    .rematch = The rematch is open, with the same options. Anyone else who played must join again.
lobby-joined = You are in. I will mention you when { $game } needs you.
lobby-left = You have left the lobby.
lobby-removed = They are out of this lobby, and cannot join it again.
lobby-computer-added = A computer player has joined.
lobby-game-started = The game has started.
host-players = **Players:** { $players }
host-needs =
    { $count ->
        [one] It needs 1 more player.
       *[other] It needs { $count } more players.
    }
host-ready = Press Start when everyone is in.
host-invite = Friends can press Join in the lobby.

## Options

options = Options
    .value = **{ $name }:** { $value }
    .house-rule = Changing it is a house rule.
    .house-rule-unless = Anything but “{ $printed }” is a house rule.
    .menu = Change an option (host only)
    .remove = Remove a player (host only)
    .set = Set { $name } to…
option-variant = Variant
variant-for = { $variant } ({ $range })
option-deadline = Turn deadline
    .summary = When it passes, the computer plays that one turn
    .none = None
option-hints = Hints
    .summary = Players may ask what the computer would do
option-by-lot = Drawn by lot
option-pack = Pack
pack-faulty = The pack { $typed } has faults, so I left it out. Whoever runs me can see them with `deadletter pack check`.
option-level = Computer players
    .summary = How well they play
    .best = Best
    .normal = Normal
    .easy = Easy
