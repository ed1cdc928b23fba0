# Why a typed move is refused: the cause, and the way forward.

## Any move

refuse-extra-words = Type just `{ $move }`.
refuse-humans-only = That is a move for the humans. You command the zombies: try `advance`.
refuse-zombies-only = Only the zombie player commands the zombies.

## Who acts

refuse-no-human = Say who acts first: `{ $form }`. You play { $yours }.
refuse-not-yours = { $who } is another player's. You play { $yours }.
refuse-dead = { $who } is dead.
refuse-unconscious = { $who } is unconscious until someone heals them.
refuse-two-weapons = { $who } can keep only one weapon. Drop or give away the other first.
refuse-slipped = { $who } slipped, and can do nothing more this round, not even what is free.
refuse-no-actions = { $who } has no actions left this round.
refuse-carrying = { $who } is carrying { $other }. Set them down first: it is free.
refuse-in-car = { $who } is in the car, and must `leave` it first.

## Moving

refuse-no-cell =
    { $edition ->
        [hex] Name a hex by its letter and number, from A1 to { $last }.
       *[square] Name a square by its letter and number, from A1 to { $last }.
    }
refuse-already-there = { $who } is already at { $cell }.
refuse-cell-filled =
    The { $obstacle } fills { $cell }. { $edition ->
        [hex] Choose a hex next to it.
       *[square] Choose a square next to it.
    }
refuse-cell-taken =
    { $cell } is taken. { $edition ->
        [hex] Choose a free hex.
       *[square] Choose a free square.
    }
refuse-no-route = Figures or barricades block every way to { $cell }.
refuse-too-far =
    { $cell } is { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } away, and { $who } can take { $limit } with { $actions ->
        [one] 1 action
       *[other] { $actions } actions
    } left.

## Searching

the-place = the { $place }
the-place-at = the { $place } ({ $cell })
places-left =
    { $count ->
        [0] Left to them: nothing.
       *[other] Left to them: { $left }.
    }
refuse-searched = { $who } has already searched the { $place }. { places-left }
refuse-far-from-site =
    { $edition ->
        [hex] { $who } must stand next to a search place.
       *[square] { $who } must stand next to a search place, not diagonally.
    } { places-left }

## Fighting

refuse-no-zombie = Name a zombie on the board by its number, such as `z3`.
refuse-out-of-reach =
    { $zombie } is out of reach. { $edition ->
        [hex] It must be next to { $who }, with nothing between.
       *[square] It must be next to { $who }, not diagonally, with nothing between.
    }
refuse-hit-from-car = { $zombie } is out of reach. It must be at a car door.
refuse-no-gun = { $who } has no gun. Use `attack` on a zombie next to them.
refuse-gun-empty = The { $gun } is empty. Reload it, or `attack`.
refuse-shoot-from-car = From inside the car, only a zombie at a door can be shot.
refuse-out-of-range = { $zombie } is { $distance } away, and the { $gun } reaches { $range }.
refuse-out-of-sight = { $zombie } is hidden by a wall, barricade or bush.
refuse-already-aiming = { $who } is already aiming.
refuse-no-action-after-aim = Aiming would leave { $who } no action to attack with.

## Items

items-held =
    { $count ->
        [0] { $who } holds nothing.
       *[other] { $who } holds { $held }.
    }
refuse-no-item = Name an item. { items-held }
refuse-lacks-item = { $who } has no { $item }. { items-held }
refuse-give-whom = Say who gets it: `{ $move } NAME`.
refuse-cannot-receive = { $other } is in no state to take it.
refuse-far-from-receiver = { $other } must be next to { $who }, with nothing between.
refuse-receiver-armed = { $other } has a weapon already, and must drop it first.
refuse-weapon-first = { $who } must part with a weapon first.
refuse-drop-keys = Nobody gets away without the Keys. They can be given, but not dropped.
refuse-take = { $who } can take only an item that lies where they stand, or, for 1 action, one held by an unconscious human next to them: `{ $move } ITEM NAME`.
refuse-use-keys = The Keys are used by `start`, from inside the car.
refuse-use-weapon = A weapon is used by `attack` or `shoot`.
refuse-too-dear =
    The { $item } takes { $cost ->
        [one] 1 action
       *[other] { $cost } actions
    }, and { $who } has { $actions }.
refuse-nothing-to-reload = { $who } has no gun that needs reloading.
refuse-unhurt = { $who } is unhurt.
refuse-far-from-patient =
    { $edition ->
        [hex] { $other } must be next to { $who }, and not being carried.
       *[square] { $other } must be next to { $who }, not diagonally, and not being carried.
    }

## Carrying

refuse-lift-whom = Name the unconscious human to lift.
refuse-can-walk = { $other } can walk. Only the unconscious are carried.
refuse-not-lying = { $other } is not lying on the ground.
refuse-far-from-fallen =
    { $edition ->
        [hex] { $who } must stand next to { $other }.
       *[square] { $who } must stand next to { $other }, not diagonally.
    }
refuse-lower-where =
    { $edition ->
        [hex] Name a free hex next to { $who }.
       *[square] Name a free square next to { $who }, not diagonally.
    }
refuse-not-carrying = { $who } is carrying nobody.

## Barricades

refuse-no-opening = Name a door or window: { $openings }.
refuse-barricaded = The { $opening } is already barricaded.
refuse-not-barricaded = The { $opening } is not barricaded.
refuse-far-from-opening = The { $opening } is between { $cells }. Stand on either first.

## The car

refuse-already-in-car = { $who } is already in the car.
refuse-car-shut = The car stays shut until someone has searched { $places }.
refuse-far-from-car = { $who } must stand at a side door, on { $doors }.
refuse-no-keys = Only whoever holds the Keys can start the car, and { $who } does not.
refuse-board-first = { $who } must `board` the car first, from { $doors }.
refuse-no-free-door = Name a car door with nobody at it: { $doors }.
refuse-not-in-car = { $who } is not in the car.

## Ending a turn

refuse-last-to-act = { $who } is the last of your humans to act. Use `end`.
refuse-end-with-two-weapons = { $who } can keep only one weapon. Drop the other first.
refuse-zombies-advance = The zombies end their turn with `advance`.

## Commanding the zombies

refuse-too-few-zombies =
    You have only { $zombies ->
        [one] 1 zombie
       *[other] { $zombies } zombies
    }. Use `send all`.
refuse-send-form = Type `send`, then { $groups }, then one of { $targets }. Only `all` goes with `hunt` and `hold`.
refuse-already-picked = { $zombie } is already picked. Give it an `order`.
refuse-pick-which =
    { $count ->
        [0] Name one of your zombies: you have none.
       *[other] Name one of your zombies: { $zombies }.
    }
refuse-pick-first = Choose the zombie first, as in `pick z3`, then give its `order`.
refuse-no-goal =
    { $edition ->
        [hex] Name a hex within { $steps } steps of { $zombie }, or one of { $targets }.
       *[square] Name a square within { $steps } steps of { $zombie }, or one of { $targets }.
    }
refuse-needs-event = That needs the { $card } event, which a search may turn up.
refuse-no-such-event = No card in this deck allows that.
refuse-no-barricade =
    { $count ->
        [0] Name a barricade: there is none yet.
       *[other] Name a barricade: { $barricades }.
    }
refuse-no-room =
    { $count ->
        [0] Name a room of the house with no figure in it: there is none now.
       *[other] Name a room of the house with no figure in it: { $rooms }.
    }
refuse-haunt-fallen = Only a player whose humans are all dead may haunt, and only at chat pace.
refuse-haunt-again = You have had your say this round.
refuse-haunt-whom = Name one of { $targets }.
refuse-haunt-nobody = Only zombies that are hunting answer you, and every one has other orders.

## Shortcuts

refuse-head-form = Say who goes, and where: `{ $example }`. The places are { $places }.
refuse-head-arrived = { $who } is there already.
refuse-head-barricade = A barricade is in { $who }'s way. Unbar it, or go round.
refuse-head-blocked = Other figures block { $who }'s way. Clear it, wait, or go round.
refuse-direct-form = Name a zombie, and then its goal: `{ $verb } z1 hunt`. The goals are { $targets }.
