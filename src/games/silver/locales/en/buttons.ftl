### A row of three buttons has room for about 32 characters in all. ⚡ is stamina.

button-towards = To { $goal }
button-errand = Fetch { $goal }
button-prey = Hunt { $goal }
button-board-heliport = Get in
button-board-pier = Get in
button-board-bridge = Onto the bridge
button-cross = Escape
button-dash =
    { $lost ->
        [0] Go + end
       *[other] Go + end −{ $lost }⚡
    }
button-dash-aboard =
    { $lost ->
        [0] Get in + end
       *[other] Get in + end −{ $lost }⚡
    }
button-dash-to =
    { $lost ->
        [0] { $goal } + end
       *[other] { $goal } + end −{ $lost }⚡
    }
button-wait = Wait aboard
button-exits = Exits…
button-quarry = Prey…
button-gear = Gear…
button-places = Places…
button-to = To { $building }
button-fight-zombie = Fight { $zombie } · { $odds }
button-fight = Fight · { $odds }
button-bite = Bite · { $odds }
button-smash = Smash · { $odds }
button-clear = Clear door ⚡{ $cost }
button-priced = { $label } ⚡{ $cost }
button-open = Open the door
button-loot = Loot a box ⚡1
button-barricade = Barricade ⚡1
button-heal = Medkit ⚡1
button-mend = Use a medkit…
button-trade = Trade…
button-trade-send = Send
button-trade-reset = Start again
button-trade-cancel = Call it off
button-trade-accept = Accept
button-trade-decline = Decline
button-trade-counter = Counter

## Menus

menu-other = Other moves and places
menu-drop = Drop something instead
menu-terms = Add an item
entry-and-end = { $walk }, and end turn
entry-no-fit = A pack has no room
entry-several = Trade several things

## Why a button does nothing now

why-taken = { $who } is the { $character }.
why-no-stamina = You have no stamina left. It comes back next turn.
why-closed = The { $goal } is no way out: { $state }.
why-arrived = You are there already.
why-on-bridge = You are on the bridge. Ending your turn here takes you out of the city.
why-door = The way leads through the { $building } door, which is shut or barricaded.
why-zombie = { $zombie } blocks the way at { $cell }. Fight it, or go round.
why-player = { $who } is in the way at { $cell }.
why-no-seat = Every seat is taken.
why-no-way = There is no way there from here.
why-no-target = There is nothing to fight in sight and in range. Your range is { $range }.
why-barricade-full = This door holds no more barricades.
why-no-neighbour = To trade, stand next to a living player.
why-no-wares = Neither of you has anything to trade.
why-no-terms = Add an item first.
why-trade-full =
    { $self ->
        [true] Your pack has no room for that.
       *[false] { $who } has no room for that.
    }
why-trade-gone =
    { $self ->
        [true] You no longer have all of that.
       *[false] { $who } no longer has all of that.
    }
