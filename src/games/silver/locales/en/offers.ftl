### How each legal move is put to a player.


## Characters and ties

offer-pick = { $health } health, { $stamina } stamina. { $skill }
offer-victim = It attacks { $who }
offer-tie-player = { $character }, { $health } health
offer-tie-zombie = { $zombie } first
offer-tie-zombie-at = At { $cell }
cell-and-place = { $cell }, { $place }

## Walking and pushing

offer-walk-early = { $title } has not left yet: if your turn ends on the bridge, you lose.
group-head-for = Head for
offer-walk-also = { $way }. Also for the { $buildings }
offer-walk =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } { $direction }{ $zombies ->
        [0] { "" }
        [one] , next to { $zombies } zombie
       *[other] , next to { $zombies } zombies
    }
offer-walk-to = { $cell }, { $way }
offer-board-heliport = Board the helicopter
offer-board-pier = Board the boat
offer-board-bridge = Onto the bridge
offer-towards-every-exit = Towards the exits
offer-towards-exits =
    { $count ->
        [one] Towards the { $exits }
       *[other] Towards { $exits }
    }
offer-into = Into the { $building }
offer-to-door = To the { $building } door
offer-towards-player = Towards { $who }
offer-next-to = Next to { $who }
offer-towards = Towards the { $building }
offer-fetch = Fetch { $special }
offer-close-in = Close in on { $zombie }
offer-to-body = To the { $character }'s body
offer-push = Push { $who } to { $cell }
offer-push-cost =
    { $cost } stamina: { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } and a shove
offer-push-out = This throws { $who } out of their seat.

## Doors

group-doors = Doors
offer-check-cost = Free. See if it is barricaded, without opening it
offer-check = Check the { $building }
offer-open = Open the { $building }
offer-open-explored = Free. Already explored
offer-open-spent = Free. But you have no stamina left to fight whatever is inside
offer-open-checked = Free. Expect boxes and zombies
offer-open-unchecked = Free. Half of all doors are barricaded. Inside, expect boxes and zombies
offer-barricade-cost = 1 stamina. Blocks the way and the view, for friends too
offer-clear = Clear a barricade
offer-barricade = Barricade the { $building }
offer-clear-cost = { $cost } stamina, never fails. The { $building } door has { barricades }

## Attacking

offer-smash =
    { $repeated ->
        [true] Smash the barricade
       *[false] Hit the barricade
    }
offer-attack =
    { $repeated ->
        [true] Fight { $target }
       *[false] Attack { $target }
    }
offer-attack-cost =
    { $fellow ->
        [true] A fellow survivor!
       *[false] { $cell }.
    } { $repeated ->
        [true] Until you hit: { $odds } in up to { $tries } tries, 1 stamina each
       *[false] One try: { $odds }, 1 stamina
    }
offer-attack-fellow = { $who } is a living player. A hit costs them 1 health.

## Infection

offer-show-clean = Show a clean card
offer-show-clean-cost = It is discarded, and you stay as you are
offer-show-infected = Show an infected card
offer-show-infected-cost = You become a zombie player
offer-show-infected-warning = You will be a zombie for the rest of the game, with no free bite. You could show a clean card instead.
offer-turn = Become a zombie
offer-turn-cost = 1 stamina. You can no longer escape
offer-turn-warning = Everyone will see that you are infected. You will be a zombie for good, and win only if an infected player escapes, or nobody does while an exit is still open.
offer-bite = Turn and bite { $who }
offer-bite-cost =
    1 stamina. { $passes ->
        [true] { $odds } to wound them and pass on your other cards
       *[false] { $odds } to wound them
    }
offer-haunt =
    { $spares ->
        [true] Spare { $who }
       *[false] Haunt { $who }
    }
offer-haunt-cost =
    { $spares ->
        [true] Each round, the zombie nearest to them acts once less
       *[false] Each round, the zombie nearest to them acts once more
    }
offer-feed = Feed
offer-feed-cost = 1 stamina. Restores 1 health

## Gear

offer-heal = Use a medkit
offer-heal-other = Heal { $who }
offer-heal-cost =
    1 stamina. { $buysTime ->
        [true] Restores { $gain } health and adds a clean card
       *[false] Restores { $gain } health
    }
offer-loot = Loot a box
offer-loot-cost = 1 stamina. { boxes } left here
offer-fists = Use your fists
offer-equip-empty = Free. You have no ammo for it
offer-leave-cost = It is lost for good
offer-drop-cost = Nobody can pick it up again
offer-drop-too-small = Not enough room by itself
offer-equip = Hold the { $weapon }
offer-equip-cost = Free. { $arms }
offer-leave = Leave the { $item }
offer-drop = Drop { $item }
offer-drop-makes-room = Makes room for the { $item }

## Giving, trading and searching

offer-give = Give { $who } { $ware }
offer-give-cost =
    { $cost ->
        [0] Free
       *[other] { $cost } stamina
    }. Needs no answer
offer-search = Take { $ware }
offer-search-cost =
    { $cost ->
        [0] Free
       *[other] { $cost } stamina
    }. From the { $character }'s body
offer-trade = Trade with { $who }
offer-trade-cost =
    { $cost ->
        [0] Free
       *[other] { $cost } stamina
    } once sent, and you wait for their answer
offer-trade-give = Offer { $ware }
offer-trade-ask = Ask for { $ware }
group-trade-give = Offer an item
group-trade-ask = Ask for an item
offer-trade-send = Send the offer
offer-trade-reset = Start again
offer-trade-cancel = Call off the trade
offer-trade-accept = Accept
offer-trade-decline = Decline
offer-trade-counter = Counter
offer-trade-counter-cost = Change the terms and send them back

## Escaping, and ending a turn

offer-take-off = Take off
offer-cast-off = Cast off
offer-launch-early = { $title } is not aboard: everyone who leaves now loses.
offer-launch-cost = { $cost } stamina. Everyone aboard leaves, and it does not come back
offer-launch-behind = This leaves { $who } behind.
offer-cross-early = Cross, and lose
offer-cross-early-cost = { $title } has not left yet. Step off to stay
offer-cross = Cross the bridge
offer-cross-cost = You leave the city for good
offer-end = End turn
offer-end-early = The zombies act once everyone has ended their turn
offer-end-zombie = The other zombies do not act after your turn
offer-end-safe = Then the zombies act. None is next to you
offer-end-bites =
    Then { $biters ->
        [one] { $biters } zombie
       *[other] { $biters } zombies
    } can bite you
offer-end-arrivals =
    Then zombies may come from { $spots ->
        [one] { $spots } unwatched side street
       *[other] { $spots } unwatched side streets
    }
offer-end-both =
    Then { $biters ->
        [one] { $biters } zombie
       *[other] { $biters } zombies
    } can bite you, and more may come from { $spots ->
        [one] { $spots } unwatched side street
       *[other] { $spots } unwatched side streets
    }

## Shortcuts

offer-head = Head for { $goal }
offer-dash =
    { $lost ->
        [0] { $goal }, and end turn
       *[other] { $goal }, and end turn with { $lost } stamina unused
    }
offer-dash-crosses = This takes you over the bridge, and out of the city for good.
offer-barter = To { $who }: { $gives } for { $asks }
offer-mend = Lose the { $item }, then heal
offer-mend-loot = Medkit, then loot
    .cost = 2 stamina. Restores { $gain } health and makes room
