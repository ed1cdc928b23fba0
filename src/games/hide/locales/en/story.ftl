story-first = { $who } wins the opening loot flip, keeps the { $card } and goes first.
story-round =
    { $last ->
        [true] **Round { $round }, the last.** { threat }
       *[false] **Round { $round }.** { threat }
    }
story-laid = { $who } lays a zombie card face down.
story-played =
    { $target ->
        [true] { $who } plays { $cards }: noise { $noise }, the loudest so far.
       *[false] { $who } plays { $cards }: noise { $noise }.
    }

## The attack

story-attack = **The zombies attack { $targets }** with { $cards }.
card-laid-by = { $card } (from { $who })
story-hidden = { $who } stays hidden in the { $place }.
story-found = { $who } is found in the { $place }, but there is no Bite. The hiding place is blown.
    .armed = { $who } is found in the { $place } and fights with the { $weapon }, flipping { $own } against the zombie's { $zombie }.
    .unarmed = { $who } is found in the { $place } and fights with no weapon, flipping { $own } against the zombie's { $zombie }.
story-caught = { $who } is caught in the open, but there is no Bite.
    .armed = { $who } is caught in the open and fights with the { $weapon }, flipping { $own } against the zombie's { $zombie }.
    .unarmed = { $who } is caught in the open and fights with no weapon, flipping { $own } against the zombie's { $zombie }.
story-fight-won =
    { $tie ->
        [true] A tie, so { $who } beats the zombie.
       *[false] { $who } beats the zombie.
    }
story-weapon-broke = The { $weapon } breaks.
story-cornered = Only the { $rescue } can save { $who }.
story-fight-lost = The zombie wins.
story-ate = { $who } eats the { $rescue } and flips { $flips }.
story-not-enough = It is not enough.

## After the attack

story-looted =
    { $count ->
        [0] { $who } finds nothing.
       *[other] { $who } finds { $cards }.
    }
story-loot-gone = No loot is left in town.
story-turned =
    { $stars ->
        [0] **{ $who } is bitten** and joins the horde.
       *[other] **{ $who } is bitten** and joins the horde, dropping { $stars }★ of loot.
    }
story-last-turned = **{ $who } is bitten.** Nobody is left alive.
