heading = Turn { $turn }: { $title }
    .before = The night before
panel-goal = Keep the Zeds out of the Town Centre until the National Guard comes, on turn { $due }.
panel-won = The town held.
panel-lost = The town has fallen.
panel-stocks =
    { $prize ->
        [antidote] Supplies { $supplies } · Ammo { $ammo } · Infection { $infection } · Research { $research } (Antidote)
        [weapon] Supplies { $supplies } · Ammo { $ammo } · Infection { $infection } · Research { $research } (Super Weapon)
       *[none] Supplies { $supplies } · Ammo { $ammo } · Infection { $infection } · Research { $research }
    }
panel-in-force = This turn: { $rules }.
panel-component-lying = The Final Component lies at { $place }.
panel-component-carried = The Final Component is with { $unit }: bring it to the Centre.
panel-component-delivered = The Final Component is home: one more success finds the Antidote.
panel-outbreak-risk = ☣️ Outbreak next turn: about { $tenths } in 10
panel-actions =
    { $actions ->
        [0] **No Actions left.**
        [one] **{ $actions } Action left.**
       *[other] **{ $actions } Actions left.**
    }
    .none = **No Actions this turn.**
panel-free = Free Action: { $units }.
    .prompt = Free move, shot or forage: { $units }.
    .also = { $first }, plus { $next }
    .some = { $units }
    .crowd = Civilians near { $leader }
    .initiative = { $units } (Initiative)
    .leadership = { $units } (while near { $leader })

## Each road’s leading Zeds

front-clear = No Zeds on the { $road } road
front-zeds =
    { $mutated ->
        [true] { $traits } Zeds
       *[false] Zeds
    }
front-guarded =
    { $mortal ->
        [true] { $zeds } at { $space }: { $guard } { $win } to hold { $post }, { $die } to die
       *[false] { $zeds } at { $space }: { $guard } { $win } to hold { $post }
    }
front-open =
    { $close ->
        [true] { $zeds } at { $space }: **nobody in the way**
       *[false] { $zeds } at { $space }: nobody in the way
    }
front-last-step = { $zeds } at { $space }: **one step from the Centre**
front-last-card = { $card } will stop one step into the Centre, on one road, once.

## How the game could be lost before the next orders. `$spaces` are where the Zeds stand.

danger-likely =
    { $ordering ->
        [true] **Zeds at { $spaces } may break in** if the turn ends now: about { $chance } to lose.
       *[false] **Zeds at { $spaces } may break in** before you can act: about { $chance } to lose.
    }
    .rising = New Zeds could rise on the { $road } road and break in before you can act.
danger-slight = Slight risk of a break-in from { $spaces }.
    .rising = Slight risk: new Zeds on the { $road } road.
danger-last-move = This is your last Action. With bad luck, Zeds could then break in and win.
