# Legal moves, as buttons and lists put them. A detail has no closing full stop.

cost =
    { $actions ->
        [0] Free
        [one] 1 action
       *[other] { $actions } actions
    }
offer-by = { $who }: { $label }

## Lists

list-other = Other actions
list-play = Play { $who }
list-move = Move { $who }
list-send =
    { $group ->
        [all] Send all
       *[number] Send { $group }
    }
list-head = Head for a place
list-cells =
    { $edition ->
        [hex] To a hex
       *[square] To a square
    }
list-targets = Targets

## The humans

offer-move = { $who } to { $cell }
    .where =
        { $where ->
            [place] { cost }, at the { $place }
            [room] { cost }, in the { $place }
           *[outside] { cost }, outside
        }
    .risk =
        { $attacks ->
            [0] Safe there
            [one] Risks 1 attack
           *[other] Risks { $attacks } attacks
        }
offer-head = { $who } towards { $place }
    .arrive = { $who } to { $place }
    .stop =
        { cost } to { $cell }, then about { $steps ->
            [one] 1 step
           *[other] { $steps } steps
        }
    .there = { cost } to { $cell }
offer-search = Search the { $place }
    .finds =
        { $finds ->
            [0] No finds are left
           *[other] Draw a find
        }
    .left =
        { $places ->
            [one] 1 place
           *[other] { $places } places
        } still to search
    .again = Searched before, by another
offer-attack = Hit { $zombie } ({ $cell })
    .armed = 1 action, { $weapon }: { $chance } to kill
    .unarmed = 1 action, bare hands: { $chance } to kill, as a second die must match
offer-shoot = Shoot { $zombie } ({ $cell })
    .confirm = The spread may wound { $friends }: a life is lost on { $roll } or more.
offer-aim = Take aim
    .detail = 1 action. Next attack: { $aimed } to kill, up from { $unaimed }
offer-reload = Reload
    .detail = { cost }. Uses the { $item }
offer-hurry = Use the { $item }
    .detail =
        { cost }. Gives { $more ->
            [one] 1 more action
           *[other] { $more } more actions
        } now
offer-heal =
    { $lives ->
        [0] Revive { $other } ({ $item })
       *[other] Heal { $other } ({ $item })
    }
    .detail = { cost }. Lives go from { $from } to { $to }
offer-give = Give { $item } to { $other }
offer-take = Take the { $item }
    .from = Take { $other }'s { $item }
offer-drop = Drop { $who }'s { $item }
    .detail =
        { $stays ->
            [true] Free. It stays here for anyone to take
           *[false] Free. It is gone for good
        }
offer-lift = Carry { $other }
    .detail =
        { $edition ->
            [hex] 1 action. Then one hex an action, and no fighting or searching
           *[square] 1 action. Then one square an action, and no fighting or searching
        }
offer-lower = Set { $other } down at { $cell }
offer-barricade = Barricade { $opening }
    .detail =
        { $free ->
            [true] Free, with the { $card }
           *[false] 1 action
        }. It takes { $crowd } zombies to break it
offer-unbar = Unbar { $opening }
offer-board = Get in the car
    .carrying = 1 action, for { $other } too
offer-start = Start the car
    .detail = 1 action. It starts on a { $roll } ({ $chance })
    .confirm = If it starts, the game ends and you leave { $others } behind.
offer-leave = Get out at { $cell }
offer-rest = { $who } is done
offer-end =
    .detail = For { $humans }

## The zombies

offer-advance =
    { $attacks ->
        [0] Advance
       *[other] Advance and attack
    }
    .detail =
        { $moving } on the move, { $attacks ->
            [0] no attacks
            [one] 1 attack
           *[other] { $attacks } attacks
        }. Ends your turn
offer-send =
    { $goal ->
        [human] Send { $count } after { $target }
       *[place] Send { $count } to the { $target }
    }
offer-send-all =
    { $goal ->
        [hunt] All hunt the nearest
        [hold] All stand still
        [human] Send all after { $target }
       *[place] Send all to the { $target }
    }
    .detail = Replaces every order
offer-pick = { $zombie } at { $cell }
    .detail =
        { $where ->
            [place] At the { $place }
            [room] In the { $place }
           *[outside] Outside
        }. { $goal ->
            [hunt] Sent after the nearest human
            [hold] Told to stand still
            [human] Sent after { $target }
            [place] Sent to the { $target }
           *[cell] Sent to { $target }
        }
offer-order =
    { $goal ->
        [hunt] { $zombie } after the nearest human
        [hold] { $zombie } to stand still
        [human] { $zombie } after { $target }
        [place] { $zombie } to the { $target }
       *[cell] { $zombie } to { $target }
    }
    .detail =
        { $steps ->
            [0] It is there now
            [one] 1 step away
           *[other] { $steps } steps away
        }
offer-goal =
    { $goal ->
        [hunt] After the nearest human
        [hold] Stand still
        [human] After { $target }
        [place] To the { $target }
       *[cell] To { $target }
    }
offer-smash = Smash the { $opening }
    .detail = Free, this turn only
offer-raise = Raise one in the { $room }
    .detail = Free. It rises at { $cell } and acts this turn
