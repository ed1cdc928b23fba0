command-server = Set this server up, and keep order in its games
command-server-setup = Choose where games go in this server, and its defaults, limits and roles

## The screen of /server setup. A setting's name is also its entry in a menu, and `.about` explains it.

setup = Server set-up
    .intro = All of this is optional, and each choice is saved at once. For a busy server, begin with a home channel.
    .menu = Choose a setting to change
    .channel = Choose a channel
    .role = Choose a role
    .value = Choose a value
    .games = Choose the games to allow
    .whose-packs = Choose a game
    .packs = Choose the packs to allow
setup-line =
    { $warning ->
        [true] **{ $name }:** { $value } ⚠️
       *[false] **{ $name }:** { $value }
    }
setup-none = None
setup-all = All
setup-some = { $count } of { $total }

setup-home = Home channel
    .about = Each new game gets its own thread there, or a tagged post in a forum, archived a week after the end. I keep a list of open lobbies there too.
setup-results = Results channel
    .about = I post each finished game's poster there. Games in private channels other than the home channel are left out.
setup-daily = Daily challenge
    .about = One post a day, at 02:00 UTC, with yesterday's board and today's Play button. It pings nobody.
setup-language = Language
    .about = Of new games' posts and of my notices here. Each member's own screens follow their app.
setup-pace = Default pace
    .about = Chat pace uses house rules that make for fewer waits. A host can still change it.
    .printed = Printed rules
    .chat = Chat pace
setup-deadline = Default deadline
    .about = How long a player has for a turn before the computer plays it. A host can still change it.
setup-missed = Two missed deadlines
    .about = When someone misses two deadlines running, their seat can be offered to others in `/find`.
    .keep = Keep the seat
    .offer = Offer the seat
setup-games = Games allowed
    .about = Only ticked games can be opened. Games that are already open carry on.
setup-packs = Packs allowed
    .about = Choose a game, then tick the cards and maps that it may use. New lobbies begin with the first ticked pack.
setup-lobbies = Lobbies per member
    .about = How many lobbies one member may host at once. Games that have started do not count.
    .any = No limit
    .most = Up to { $count }
setup-moderators = Moderator role
    .about = Its members can use the rest of `/server`, to nudge, replace, end and ban. They see no secrets.
setup-ping = Role to ping
    .about = I mention it for a new lobby, at most once in ten minutes. Choose a role that members opt in to.

button-add-tags = Add the tags
button-check-again = Check again
button-turn-off = Turn off

## What the checks find.

setup-warning = ⚠️ { $text }
# $why is one of the sentences below.
setup-refused = **Not saved.** { $why }
setup-permissions = I need { $permissions } in <#{ $channel }>. You can change that in the channel's permissions.
setup-channel-gone = That channel is not in this server any more. Choose another.
setup-role-gone = That role is not in this server any more. Choose another.
setup-role-everyone = That role is everybody. Choose another.
setup-role-unmentionable = My mentions of <@&{ $role }> will notify nobody. In the role's settings, allow anyone to mention it.
# $names lists tags.
setup-tags = The forum lacks these tags: { $names }. Add them yourself, or give me **Manage Channels** there for a moment and I will offer to.
    .offer = The forum lacks these tags: { $names }. Once I have added them, you can take **Manage Channels** away again.
    .full = The forum has no room for these tags: { $names }. Remove some others first.
    .moderated = Some of my tags are for moderators only, so I cannot apply them. Change that in the forum's settings.
