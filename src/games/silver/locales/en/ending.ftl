ending-not-yet = The game is still on.
ending-won = **{ $winners } won.**
ending-lost = **Nobody won.**
ending-nobody-left = Nobody living is left in Silver City.
ending-bombed = Silver City burns, with everyone still in it.
ending-no-exit = The last way out is closed.
ending-escort-lost = The one you came for is left alone with the dead.
ending-fever = The fever wins.
ending-look = The Pilot saw { $card }.
verdict-living = They got out, and the plague stays behind.
verdict-infected = The infection has left the city.
verdict-zombies = The city belongs to the dead.
verdict-nobody = Silver City has beaten you all.
verdict-cure = Somewhere out there, there may be a cure.
fate-fled =
    - { $who } fled by the { $exit }{ $holds ->
        [true] , holding { $cards }.
       *[false] .
    }
fate-fled-early =
    - { $who } fled by the { $exit } without the civilian{ $holds ->
        [true] , holding { $cards }.
       *[false] .
    }
fate-left =
    - { $who } was left behind{ $holds ->
        [true] , holding { $cards }.
       *[false] .
    }
fate-died =
    - { $who } died{ $holds ->
        [true] , holding { $cards }.
       *[false] .
    }
fate-zombie = - { $who } became a zombie.
fate-put-down = - { $who } became a zombie, and was put down.
