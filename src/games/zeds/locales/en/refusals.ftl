refuse-type-just = Type just `{ $move }`.
refuse-no-actions = You have no Actions left this turn. Type `end` to go on.
refuse-no-question = There is no question to answer. Give an order, or type `end`.
refuse-question-first = First you need { task }. The answers are { $answers }.

## Units

refuse-no-unit = Name one of your units first. { your-units }
refuse-unit-dead = { $unit } is dead. { your-units }
refuse-unit-absent = { $unit } has not joined the defence. { your-units }
your-units =
    { $any ->
        [true] You have { $units }.
       *[false] You have none left.
    }
refuse-in-hospital = { $unit } are in the Hospital. Heal them, or equip Refugees, to get them back.
refuse-moved = { $unit } cannot move again this turn. Moving, attacking, building and retrieving share one move.

## Moving and attacking

refuse-not-released = { $unit } will not leave their village until Zeds enter it. They can fire, forage or build.
refuse-no-destination = Name a space after the unit, as in `{ $example }`. The others are centre, hospital and lab.
refuse-already-there = That is where the unit stands already. Name another space.
refuse-enter-start = { $space } is a Start space, which only Zeds may enter. Wait for them to come out.
refuse-civilians-indoors = Only Heroes go into the Hospital or the Laboratory. Keep Civilians on the roads.
refuse-too-far =
    { $most ->
        [one] { $space } is { $steps } spaces away, and { $unit } can move { $most } space.
       *[other] { $space } is { $steps } spaces away, and { $unit } can move { $most } spaces.
    }
refuse-way-blocked = Zeds or Chaos block the way to { $space }. A unit must stop in the first such space.
refuse-space-taken = Another unit holds { $space }, and only one fits. Move that one first.
refuse-must-attack = Entering { $space } means a fight: type `{ $move }`.
refuse-nobody-to-attack = There is nobody to attack at { $space }: type `{ $move }`.

## Firing

refuse-stealth-fires = { $unit } cannot fire. Use another unit.
refuse-no-gunfire = This turn’s Event stops all gunfire. You can still attack.
refuse-no-ammo = You have no Ammo. Forage for more, or attack hand to hand.
refuse-fire-indoors = Nobody can fire from the Hospital or Laboratory. Move out first.
refuse-no-target = Name a space after the unit, as in `{ $example }`.
refuse-nothing-to-fire-at = There is nothing to fire at { $space }. Name a space with Zeds in it.
refuse-fire-at-start = Zeds on a Start space cannot be fired at. Wait for them to come out.
refuse-out-of-range =
    { $range ->
        [one] { $space } is { $steps } spaces away, and { $unit } can fire { $range } space. Move closer.
       *[other] { $space } is { $steps } spaces away, and { $unit } can fire { $range } spaces. Move closer.
    }

## Work on the spot

refuse-forage-in-chaos = { $space } is in Chaos. Restore order there before foraging.
refuse-nothing-to-find = There is nothing to find at { $space }. Forage in { $places }.
refuse-stealth-builds = { $unit } cannot build. Use another unit.
refuse-barricade-in-town = Barricades go on the roads outside town. Move the unit out first.
refuse-second-barricade = This road has its one Barricade already. It stays until Zeds pass it.
refuse-barricade-cost =
    { $cost ->
        [one] A Barricade costs { $cost } Supply and you have { $supplies }. Forage for more.
       *[other] A Barricade costs { $cost } Supplies and you have { $supplies }. Forage for more.
    }
refuse-stealth-restores = { $unit } cannot restore order. Use another unit.
refuse-no-chaos = There is no Chaos at { $space }. Moving into a Chaos space restores order by itself.
refuse-component-elsewhere = The Final Component lies at { $place }. Move a unit there first.
refuse-no-component = There is no Final Component to pick up. One appears when Research reaches 7.

## Refugees

refuse-name-refugees = Name their space: { $spaces }.
refuse-no-refugees = No Refugees are on the roads.
refuse-villagers-stay = Villagers will not leave home until Zeds take their village.
refuse-already-led = Each group of Refugees can be led once a turn.
refuse-refugees-blocked = Zeds block their way. Clear the next space first.
refuse-nobody-to-arm = The camp has no Refugees to arm. VIPs never fight.
refuse-armed-already = Only one group can be armed from the camp in a turn. Try next turn.
refuse-too-late-to-arm = The camp can be armed only before your first Action. Try next turn.
refuse-nobody-reduced = No Civilians are reduced, so none need it.

## Science

refuse-no-scientist = That takes { $heroes }, and you have no Science Hero.
refuse-scientist-elsewhere = A Science Hero must be there first: `{ $move }`.
refuse-no-patients = Nobody in the Hospital needs healing. Wounded Heroes must walk there.
refuse-research-done = You have the Antidote. There is nothing left to research.
refuse-needs-component = Research can go no further until the Final Component is brought to the Town Centre.
refuse-science-cost = From Research { $level } on, that costs 1 Supply. Forage first.
refuse-trial-used = There is one Live Trial a turn: type just `trial`, or `research` for an Action.
refuse-trial-needs-hero = A Live Trial takes { $hero }, in the Laboratory.

## Abilities

refuse-speech-given = { $hero } has given the one Speech of the game.
refuse-speech-needs-hero = Type just `speech`, with { $hero } in the Centre or on a Town space.
refuse-aid-needs-hero = First Aid takes { $hero }, who is not with you.
refuse-aid-cost = First Aid costs 1 Supply and you have none. Forage first.
refuse-aid-out-of-reach = Name another wounded unit in or next to the space of { $hero }, who cannot reach out from indoors.

## Fate cards

refuse-no-cards = You hold no Fate cards. Good ones are kept when a Fate Draw turns them up.
refuse-card-not-held = You hold { $cards }.
refuse-card-useless = That card is of no use just now. { $rule }
