ending-not-yet = The game is still on.
ending-won = { $winners } won.
ending-lost = Nobody won.
ending-clean =
    { $count ->
        [one] { $who } was clean.
       *[other] { $who } were clean.
    }
ending-infected =
    { $count ->
        [one] { $who } was infected.
       *[other] { $who } were infected.
    }
ending-score = Score: { $score }.
ending-placings = Places: { $places }.
ending-place = { $who } ({ $place })
ending-look = The { $pilot } saw { $card }.

## The living won

triumph-standard = Out alive { $ways }, and the plague stays behind.
triumph-doubted = Out alive { $ways }. Nobody who left was infected after all.
triumph-fever = Out { $ways }, one step ahead of the fever. Somewhere there may be a cure.
triumph-by-heliport = by helicopter
triumph-by-pier = by boat
triumph-by-bridge = over the bridge

## They did not: the cause, and then what came of it

verdict-infected = { $who } carried the infection out of the city.
ending-nobody-left = The last survivor has fallen.
ending-deserted = Those who got out left their mission undone.
ending-bombed = The bombs fell, and Silver City burned.
ending-no-exit = The last way out is closed.
ending-escort-lost = The escort fell with no friend near.
ending-fever = The fever was faster.
sequel-infected = Nowhere is safe now.
sequel-zombies = The city belongs to the dead.
sequel-nobody = Nobody got out.

## Each player, on the text board

fate-fled =
    { $who } fled by the { $exit }{ $holds ->
        [true] , holding { $cards }.
       *[false] .
    }
fate-fled-early =
    { $who } fled by the { $exit } without { $special }{ $holds ->
        [true] , holding { $cards }.
       *[false] .
    }
fate-left =
    { $who } was left behind{ $holds ->
        [true] , holding { $cards }.
       *[false] .
    }
fate-died =
    { $who } died{ $holds ->
        [true] , holding { $cards }.
       *[false] .
    }
fate-zombie = { $who } became a zombie.
fate-put-down = { $who } became a zombie, and was put down.
