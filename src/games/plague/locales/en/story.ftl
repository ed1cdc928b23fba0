story-commands = { $player } commands the zombies.
story-plays = { $player } plays { $humans }.

## Moving and searching

story-moved = { $who } moves to { $cell }.
story-held = { $who } stays put.
story-searched = { $who } searches the { $place }: **{ $find }**. { $text }
    .nothing = { $who } searches the { $place }: nothing is left.
story-drew = { $who } draws another find: **{ $find }**. { $text }
    .nothing = { $who } draws another find: nothing is left.
story-found-keys = { $who } also finds the **Keys**!

## Fighting

story-aimed = { $who } takes aim.
story-shot = { $who } shoots at { $zombie } with the { $weapon } (🎲 { $roll }): { $result }.
story-swung = { $who } swings at { $zombie } with the { $weapon } (🎲 { $roll }): { $result }.
story-punched = { $who } swings at { $zombie } with bare hands (🎲 { $roll }): { $result }.
roll =
    { $aimed ->
        [true] { $die }, +1 for aim
       *[false] { $die }
    }
    .second = { roll }; a second die must match: { $second }
result-killed = **killed**
result-pushed = pushed back
result-staggered = hit, but with no room to fall back
result-missed = a miss
result-turn-lost = **Oops!** A slip, and the rest of the turn is lost
result-action-lost = **Oops!** A slip, and the action is wasted
result-emptied = **Oops!** The gun is empty until reloaded
result-misfired = **Oops!** A misfire, but the gun can fire again
result-kicked-back = **Oops!** The { $weapon } kicks back and takes a life
story-sprayed =
    .zombie =
        The spread reaches { $target } (🎲 { $die }): { $hit ->
            [true] **killed**
           *[false] a miss
        }.
    .human =
        The spread reaches { $target } (🎲 { $die }): { $hit ->
            [true] **wounded**
           *[false] a miss
        }.

## Items and carrying

story-reloaded = { $who } reloads.
story-hurried =
    { $who } uses the { $item } for { $actions ->
        [one] 1 more action
       *[other] { $actions } more actions
    }.
story-healed =
    { $who } uses the { $item }. { $other } now has { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }.
story-revived =
    { $who } uses the { $item }. { $other } comes round with { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }.
story-gave = { $who } gives the { $item } to { $other }.
story-took = { $who } takes the { $item }.
    .from = { $who } takes the { $item } from { $other }.
story-dropped = { $who } drops the { $item } at { $cell }.
    .gone = { $who } throws away the { $item }.
story-lifted = { $who } shoulders { $other }.
story-lowered = { $who } sets { $other } down.

## Barricades

story-barricaded = { $who } barricades the { $opening }.
story-unbarred = { $who } unbars the { $opening }.
story-broke =
    .smash = **The { $opening } barricade is smashed.**
    .crowd = **The { $opening } barricade gives way to { $crowd } or more zombies.**

## The car

story-car-opened = **Every place has been searched. The car is open.**
story-boarded = { $who } is in the car.
story-alighted = { $who } gets out at { $cell }.
story-cranked =
    { $who } tries the engine (🎲 { $die }): { $started ->
        [true] **it starts!**
       *[false] it coughs and dies.
    }

## The zombies

story-marched =
    { $zombies ->
        [0] The zombies hold their ground.
        [one] 1 zombie shambles on.
       *[other] { $zombies } zombies shamble on.
    }
story-mauled =
    { $count ->
        [one] { $zombies } attacks { $who }
       *[other] { $zombies } attack { $who }
    }
    .outright = { story-mauled }, who cannot dodge.
    .wounded =
        { story-mauled } (🎲 { $dice }): **{ $wounds ->
            [one] 1 wound
           *[other] { $wounds } wounds
        }**, { $lives ->
            [one] 1 life
           *[other] { $lives } lives
        } left.
    .unharmed = { story-mauled } (🎲 { $dice }): no harm.
    .unconscious = { story-mauled } (🎲 { $dice }).
story-haunted = { $player } haunts { $who }, and sends { $zombies }.
    .car = { $player } haunts the car, and sends { $zombies }.
story-fainted = **{ $who } falls unconscious.**
story-died = **{ $who } dies**, and rises as a new { $zombie } at { $cell }.
story-spawned = A new { $zombie } appears at { $cell }.

## The ending

ending-escaped = The car roars off in round { $round }.
ending-sealed = The house is barred tight in round { $round }.
ending-fallen = The last human falls in round { $round }.
ending-overrun = After round { $round }, the town's dead pour in.
ending-humans-win = **The humans win:** { $players }, with { $humans }.
ending-zombies-win = **The zombies win:** { $player }.
ending-zombies-lose = The zombies lose: { $player }.
ending-places = Places: { $places }.
    .one = { $place }. { $player }
ending-score = Score: { $score }.
ending-left-behind = Left behind: { $humans }.
ending-dead = Dead: { $humans }.
