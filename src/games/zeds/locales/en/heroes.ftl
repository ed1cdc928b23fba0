## A Hero’s pronoun

their =
    { $pronoun ->
        [he] his
        [she] her
       *[they] their
    }
    .opening =
        { $pronoun ->
            [he] His
            [she] Her
           *[they] Their
        }
them =
    { $pronoun ->
        [he] him
        [she] her
       *[they] them
    }
they-are =
    { $pronoun ->
        [he] he is
        [she] she is
       *[they] they are
    }

## Abilities

ability-tough = Tough
    .rule = Shrugs off each hand-to-hand hit on a roll of { $toughRoll }+.
ability-long-range = Long Range
    .rule = Can fire two spaces, at -1 strength.
ability-leadership = Leadership
    .rule = Once a turn, Civilians in or next to { their } space act for free.
ability-eagle-scout = Eagle Scout
    .rule = +1 advantage hand to hand, attacking or defending.
ability-initiative = Initiative
    .rule = { their.opening } first Action each turn is free.
ability-sniper = Sniper
    .rule = Can fire two spaces, at no penalty.
ability-hand-loads = Hand Loads
    .rule = { their.opening } first shot each turn uses no Ammo.
ability-fast = Fast
    .rule = Moves up to 5 spaces.
ability-traffic-control = Traffic Control
    .rule = Refugees skip a Town space if { they-are } on it or in the Centre.
ability-citadel = Citadel
    .rule = While { they-are } in the Centre, units in town fire at +1 strength.
ability-speech = Speech
    .rule = Once a game, in town: +{ $speechActions } Actions.
ability-science = Science
    .rule = Can research in the Laboratory and heal in the Hospital.
ability-surgeon = Surgeon
    .rule = Rolls two dice to heal.
ability-first-aid = First Aid
    .rule = For an Action and 1 Supply, takes a hit off another unit in or next to { their } space.
ability-virologist = Virologist
    .rule = Rolls two dice to research.
ability-live-trial = Live Trial
    .rule = Once a turn, may research for +{ $trialInfection } Infection in place of an Action.
ability-heavy-weapons = Heavy Weapons
    .rule = +2 strength when firing.
ability-stockpile = Stockpile
    .rule = Brings { $stockpileSupplies } Supplies and { $stockpileAmmo } Ammo.
ability-builder = Builder
    .rule = { their.opening } Barricades cost 1 Supply.
ability-stealth = Stealth
    .rule = Slips through Chaos, but cannot restore order, build or fire.
ability-nose = Keen Nose
    .rule = Rolls two dice to forage.
ability-decoy = Decoy
    .rule = Zeds about to advance on { them }, outside the Centre, stay put on { $decoyRoll }+.
