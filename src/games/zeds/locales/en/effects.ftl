### A card’s rule is made from its effects. Each has a form for use inside another effect, and a `.sentence`.

## Markers, and what lasts for a turn. `$by` has its sign.

change-supplies =
    { $count ->
        [one] { $by } Supply
       *[other] { $by } Supplies
    }
change-actions =
    { $count ->
        [one] { $by } Action
       *[other] { $by } Actions
    }
change-ammo = { $by } Ammo
change-infection = { $by } Infection
change-research = { $by } Research
modifier-melee = { $by } advantage hand to hand
modifier-gunfire = { $by } strength when firing
modifier-forage = { $by } to forage rolls
modifier-science = { $by } to research and healing rolls
modifier-pace = { $by } space of movement
condition-exposed = no cover counts in defence
condition-frenzy = Zeds that attack you and win advance again
condition-no-gunfire = nobody can fire

## Effects

effect-none = nothing happens
    .sentence = Nothing happens.
effect-change = { $change }
    .sentence = { $change }.
effect-modify = { $modifier } this turn
    .sentence = { $modifier } this turn.
effect-exposed = no cover counts in defence this turn
    .sentence = No cover counts in defence this turn.
effect-frenzy = Zeds that attack you and win advance again this turn
    .sentence = Zeds that attack you and win advance again this turn.
effect-no-gunfire = nobody can fire this turn
    .sentence = Nobody can fire this turn.
effect-discharge =
    { $count ->
        [one] { $count } patient leaves the Hospital
       *[other] { $count } patients leave the Hospital
    }
    .sentence =
        { $count ->
            [one] { $count } patient leaves the Hospital.
           *[other] { $count } patients leave the Hospital.
        }
effect-patch =
    { $count ->
        [one] take { $count } hit off units outside the Hospital
       *[other] take { $count } hits off units outside the Hospital
    }
    .sentence =
        { $count ->
            [one] Take { $count } hit off units outside the Hospital.
           *[other] Take { $count } hits off units outside the Hospital.
        }
effect-hurry =
    { $count ->
        [one] { $count } group of Refugees move a space
       *[other] { $count } groups of Refugees move a space
    }
    .sentence =
        { $count ->
            [one] { $count } group of Refugees move a space.
           *[other] { $count } groups of Refugees move a space.
        }
effect-hero = a new Hero joins you in the Town Centre
    .sentence = A new Hero joins you in the Town Centre.
effect-muster = new Zeds rise at the Start of each road that has none
    .sentence = New Zeds rise at the Start of each road that has none.
effect-relief = you win the game
    .sentence = You win the game.

## Effects on a road

effect-rise-start = new Zeds rise at the Start
    .sentence = New Zeds rise at the Start.
effect-rise-village = new Zeds rise in a village
    .sentence = New Zeds rise in a village.
effect-rise-site = new Zeds rise at the landmark
    .sentence = New Zeds rise at the landmark.
effect-rise-outbreak = new Zeds rise in the Chaos nearest town, or else in a village
    .sentence = New Zeds rise in the Chaos nearest town, or else in a village.
effect-strike =
    { $hits ->
        [one] the leading Zeds take { $hits } hit
       *[other] the leading Zeds take { $hits } hits
    }
    .sentence =
        { $hits ->
            [one] The leading Zeds take { $hits } hit.
           *[other] The leading Zeds take { $hits } hits.
        }
effect-wound =
    { $hits ->
        [one] your furthest unit takes { $hits } hit
       *[other] your furthest unit takes { $hits } hits
    }
    .sentence =
        { $hits ->
            [one] Your furthest unit takes { $hits } hit.
           *[other] Your furthest unit takes { $hits } hits.
        }
effect-mutate = the leading Zeds unit turns { $trait }
    .sentence = The leading Zeds unit turns { $trait }.
effect-advance = all Zeds advance
    .sentence = All Zeds advance.
effect-repel = the leading Zeds retreat
    .sentence = The leading Zeds retreat.
effect-mend = all Zeds heal fully
    .sentence = All Zeds heal fully.
effect-riot = the landmark falls into Chaos
    .sentence = The landmark falls into Chaos.
effect-calm = Chaos with no Zeds in it is cleared
    .sentence = Chaos with no Zeds in it is cleared.
effect-fortify = one of your units gets a free Barricade
    .sentence = One of your units gets a free Barricade.
effect-collapse = the Barricade falls
    .sentence = The Barricade falls.
effect-evacuate = the Villagers flee and their Civilians are released
    .sentence = The Villagers flee and their Civilians are released.
effect-maul = the furthest group of Refugees is lost
    .sentence = The furthest group of Refugees is lost.
effect-raiders = the Raiders ride in at the Start
    .sentence = The Raiders ride in at the Start.
effect-vips = VIP Survivors appear at the Start
    .sentence = VIP Survivors appear at the Start.
effect-component = the Final Component lies at the landmark
    .sentence = The Final Component lies at the landmark.

## Effects that hold others

effect-on = on { $where }, { $effects }
    .sentence = On { $where }, { $effects }.
effect-if-held = if { $place } is free of Zeds and Chaos, { $held }
    .sentence = If { $place } is free of Zeds and Chaos, { $held }.
effect-if-lost = if Zeds or Chaos hold { $place }, { $lost }
    .sentence = If Zeds or Chaos hold { $place }, { $lost }.
effect-held-or-lost = if { $place } is free of Zeds and Chaos, { $held }; if not, { $lost }
    .sentence = If { $place } is free of Zeds and Chaos, { $held }; if not, { $lost }.
effect-roll = roll a die: on { $from }+, { $high }; otherwise { $low }
    .sentence = Roll a die: on { $from }+, { $high }; otherwise { $low }.
effect-choose = choose: { $options }
    .sentence = Choose: { $options }.
effect-option = { $option } ({ $effects })
effect-repeated = { $effect } (×{ $times })

## Which road

where-fate = a road drawn by Fate
where-every = every road
where-chosen = a road of your choice
where-strongest = the road where the Zeds are strongest
where-weakest = the road where the Zeds are weakest
where-road = the { $road } road

## An Event card’s rule and its rows

event-rule =
    { $when ->
        [refugees] At once: { $effects }
        [outbreak] Before the Outbreak check: { $effects }
        [supplies] Before the town eats: { $effects }
        [zeds] Before the Zeds move: { $effects }
       *[actions] Before your Actions: { $effects }
    }
event-refugees = Refugees who move: { $count }
event-outbreak = Outbreak: at Infection { $from }+
    .no = Outbreak: no
event-eat = Eat a Supply: with { $from }+ full-strength Civilians
    .always = Eat a Supply: yes
    .never = Eat a Supply: no
event-zeds = Zeds move: { $roads }
    .none = Zeds move: none
event-road-twice = { $road } ×2
event-arrivals = Then new Zeds at the Start of: { $roads }
event-actions = Actions: { $count }

## A Fate card’s rule

fate-on-road = On that road: { $effects }
fate-between-actions = Play between Actions: { $effects }
fate-lost-fight = Play when you lose a hand-to-hand roll: roll again.
fate-outbreak = Play at an Outbreak: Infection still falls, but no Zeds rise and no Fate is drawn.
fate-breach = Plays itself when Zeds would step into the Town Centre: they lose that step.
fate-fatal-hit = Play when a Hero would die: that Hero takes none of those hits.
