### `.opening` begins a sentence.

## Counters

the = the { $name }
    .opening = The { $name }
raiders = Raiders
hero-with = a Hero with { $ability }
counter-condition =
    { $mutated ->
        [true] { $strength } (♥{ $hits }, { $traits })
       *[false] { $strength } (♥{ $hits })
    }

## Refugees

folk-vips = the VIP Survivors
    .opening = The VIP Survivors
folk-refugees = the Refugees from { $village }
    .opening = The Refugees from { $village }

## Mutations

trait-fast = Fast
    .rule = one extra step in each Zeds Phase that moves their road
trait-smart = Smart
    .rule = -1 advantage for you hand to hand
trait-armoured = Armoured
    .rule = -1 strength when you fire at their space
trait-stench = Toxic
    .rule = in each Zeds Phase that moves their road, they then attack the next space (never the Centre) like gunfire of strength { $stenchStrength }, and 2 hits force a retreat

## Places

place-centre = the Town Centre
    .opening = The Town Centre
    .name = Town Centre
    .label = Centre
place-hospital = the Hospital
    .opening = The Hospital
    .name = Hospital
    .label = Hospital
place-lab = the Laboratory
    .opening = The Laboratory
    .name = Laboratory
    .label = Lab
place = { $name } ({ $code })
    .label = { $code } { $name }
ground-town = town
    .space = a Town space
    .centre = the Centre
ground-village = a village
ground-farm = a farm
ground-mine = a mine

## Figures

due = { $from } to { $to }
    .exact = { $from }
spelt =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[other] { $count }
    }
    .opening =
        { $count ->
            [2] Two
            [3] Three
            [4] Four
           *[other] { $count }
        }

## Stores

supplies =
    { $count ->
        [one] { $count } Supply
       *[other] { $count } Supplies
    }
ammo = { $count } Ammo
find =
    { $any ->
        [true] { $stores }
       *[false] nothing
    }
