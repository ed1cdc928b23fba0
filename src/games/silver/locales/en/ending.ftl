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
ending-look = The Pilot saw { $card }.

## The living won

triumph-standard = Out alive { $ways }, and the plague stays behind.
triumph-watch-your-back = Out alive { $ways }. Nobody who left was infected after all.
triumph-vip = The civilian is out of Silver City, and the plague stays behind.
triumph-freedom = The keys turn, and the Freedom slips downriver with no plague aboard.
triumph-daughter = Susan is back with her father, and he flies her and her rescuers to safety.
triumph-keep-running = Out { $ways }, one step ahead of the fever. Somewhere there may be a cure.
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
sequel-susan =
    { $safe ->
        [true] Susan is back with her father, but they are not safe.
       *[false] Susan never reached her father.
    }
sequel-civilian =
    { $safe ->
        [true] The civilian is out, but nowhere is safe now.
       *[false] The civilian never left the city.
    }
sequel-keys =
    { $safe ->
        [true] The Freedom sails with the plague aboard.
       *[false] The Freedom never left the Pier.
    }

## Each player, on the text board

fate-fled =
    { $who } fled by the { $exit }{ $holds ->
        [true] , holding { $cards }.
       *[false] .
    }
fate-fled-early =
    { $who } fled by the { $exit } without the civilian{ $holds ->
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
