name = Last Door
tagline = Open doors for tins, and stop before the noise brings company.
credit = An example, written for Deadletter.
standard = Standard
    .summary = Twelve doors.
primer = Open doors to find tins, which only you see. After each, roll a die: at or under the number of doors opened this turn, you flee and drop that find. When no door is left, the most tins win.
bracing = Bracing
    .text = Bracing counts as a door, but you drop nothing.

## Moves

open = Open
    .summary = Open the next door
    .label = Open a door
    .refusal = Type just `open`.
brace = Brace
    .summary = Before your first door: keep your last find if you flee, but flee sooner
    .label = Brace yourself
    .detail = Keep your last find if you flee
    .refusal = You can brace only once, before your first door.
stop = Stop
    .summary = End your turn
    .confirm = The next player gets the last door.
    .refusal = Open a door before you stop.

## The story

opened = { $who } opens a door.
found =
    { $who } finds { $tins ->
        [one] 1 tin
       *[other] { $tins } tins
    }.
braced = { $who } braces.
stopped = { $who } stops.
fled =
    { $kept ->
        [true] { $who } rolls { $roll } and flees.
       *[false] { $who } rolls { $roll } and flees, dropping the last find.
    }
ending = { $winners } won. Tins: { $scores }.

## The position

doors-left =
    { $doors ->
        [one] 1 door left
       *[other] { $doors } doors left
    }
task = to open a door
prompt = You flee on a roll of { $roll } or less at the next door.
finds =
    { $who }: { $finds ->
        [one] 1 find
       *[other] { $finds } finds
    }
hand =
    { $finds ->
        [0] Your finds: none.
       *[other] Your finds: { $tins }.
    }
dm =
    You now hold { $tins ->
        [one] 1 tin
       *[other] { $tins } tins
    }.
caption =
    A corridor with { $doors ->
        [one] 1 closed door
       *[other] { $doors } closed doors
    }.
tip-turn = Each door you open makes fleeing likelier.
