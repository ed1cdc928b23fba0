offer-free = No Action. { $detail }
offer-move = { $unit } to { $place }
    .hero = Move { $unit }
    .civilians = Move Civilians
offer-attack = { $unit }: attack { $space }
    .detail =
        { $hero ->
            [true] Win { $win }, die { $out }, hurt { $hurt }. About { $hits } hits
           *[false] Win { $win }, Hospital { $out }, hurt { $hurt }. About { $hits } hits
        }
    .confirm = { $unit } is more likely to die than not, and Heroes never come back.
offer-fire = { $unit }: fire at { $space }
    .detail =
        { $deadly ->
            [true] Hit { $hit }, kill { $kill }. About { $hits } hits
           *[false] Hit { $hit }. About { $hits } hits
        }
offer-forage = { $unit }: forage
    .detail = At { $space }: Supplies { $supplies }, Ammo { $ammo }
offer-barricade = { $unit }: barricade { $space }
    .detail =
        { $cost ->
            [one] { $cost } Supply: +2 cover against attacks
           *[other] { $cost } Supplies: +2 cover against attacks
        }
offer-restore = { $unit }: restore { $space }
    .detail = Clears the Chaos when the turn ends, for +1 Infection
offer-retrieve = { $unit }: retrieve { $space }
    .detail = Pick up the Final Component, to carry it to the Town Centre
offer-lead =
    { $vips ->
        [true] VIPs to { $space }
       *[false] Refugees to { $space }
    }
    .detail =
        { $arrives ->
            [true] { $infects ->
                    [true] From { $place }, into safety, for +{ $infection } Infection
                   *[false] From { $place }, into safety
                }
           *[false] { $infects ->
                    [true] From { $place }, one space nearer safety, for +{ $infection } Infection
                   *[false] From { $place }, one space nearer safety
                }
        }
offer-equip = Arm Refugees
    .detail = Free, once, before your first Action: a group leaves the camp to restore Civilians
offer-science =
    { $dice ->
        [one] { $costs ->
                [true] Needs { $need }+ on one die: { $chance }, for 1 Supply
               *[false] Needs { $need }+ on one die: { $chance }
            }
       *[other] { $costs ->
                [true] Needs { $need }+ on either of two dice: { $chance }, for 1 Supply
               *[false] Needs { $need }+ on either of two dice: { $chance }
            }
    }
offer-trial = Live Trial
    .detail = Research for +{ $infection } Infection and no Action. { $odds }
offer-speech = { $hero }’s Speech
    .detail = +{ $actions } Actions now. Once a game
offer-aid = First Aid: { $unit }
    .detail = 1 Supply: takes off one hit
offer-card = Card. { $effects }
offer-end = End turn
    .detail =
        { $actions ->
            [one] Gives up { $actions } Action
           *[other] Gives up { $actions } Actions
        }

## Shortcuts

offer-repeat = { $action } ×{ $times }
    .detail = Stops early if a question comes up or it cannot be done again
offer-finish =
    { $times ->
        [one] { $action }, then end turn
       *[other] { $action } ×{ $times }, then end turn
    }
    .detail = The turn stays open if a question comes up or an Action is left over
    .forage = Each time with the unit likeliest to find what you lack

## What a unit gains in a space

gain-lab =
    { $scientist ->
        [true] Can research here
       *[false] Only a Science Hero can work here
    }
gain-hospital =
    { $scientist ->
        [true] Can heal here
       *[false] A Science Hero here can heal a wounded Hero
    }
gain-faces =
    { $mortal ->
        [true] Faces { $space }: { $win } to hold, { $die } to die
       *[false] Faces { $space }: { $win } to hold
    }
gain-citadel = Units in town then fire at +1 strength
gain-cover = Cover { $by }
    .none = No cover
gain-restores = Clears Chaos, +1 Infection
gain-forage = Can forage

## Odds, and what sways them

odds-melee = { $chance } to win
odds-gunfire = strength { $strength }
odds-helped = helped by { $causes }
    .opening = Helped by { $causes }
odds-hindered = hindered by { $causes }
    .opening = Hindered by { $causes }
shift-terrain = cover
shift-town = town cover
shift-barricade = the Barricade
shift-super-weapon = the Super Weapon
shift-eagle-scout = Eagle Scout
shift-smart = Smart Zeds
shift-armoured = Armour
shift-long-range = range
shift-heavy-weapons = Heavy Weapons
shift-citadel = Citadel
shift-event = the Event
