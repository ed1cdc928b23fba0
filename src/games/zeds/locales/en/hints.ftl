### Why the computer would make a move. Each follows the move’s own label.

steps-away =
    { $steps ->
        [one] one step from the Centre
       *[other] { $steps } steps from the Centre
    }
hint-block = Zeds at { $space } are { steps-away }, with nobody in their way.
hint-hold = It would have { $win } to hold there against the Zeds at { $space }.
    .firing = From there it can fire at { $space }, and has { $win } to hold.
hint-withdraw = It has { $win } to hold against { $space }, and is worth more in the Centre.
hint-reserve = From the Centre it can reach any road, and forage meanwhile.
hint-post = This road is quiet, so there is time to take up a post on it.
hint-rich = There is more to forage at { $place } than in town.
hint-component = The Final Component lies there, and the Antidote needs it.
hint-carry = The Final Component must come home to the Centre.
hint-patient = A Science Hero in the Hospital can heal a wounded Hero.
hint-attack = A win drives back the foes at { $space }, who are { steps-away }.
    .gates = The foes at { $space } are one step from the Centre. A win drives them back.
hint-fire = The foes at { $space } are { steps-away }, and a shot risks nothing.
    .finish = { hit-count } would destroy a unit at { $space }.
    .rout = Two hits would drive the Zeds at { $space } back.
hint-forage = Stores matter most now: Supplies { $supplies }, Ammo { $ammo }.
hint-research = Research { $level } brings the Super Weapon, whose shots drive Zeds back.
    .antidote = With the Antidote, fights add no Infection.
hint-barricade = A fight is coming here, and +2 cover shifts it your way.
hint-restore = Outbreaks start in the Chaos nearest town. This clears some.
hint-retrieve = The Antidote needs it, and then fights add no Infection.
hint-lead = Refugees who are caught add Infection. Safe ones can be armed.
hint-heal = A patient who is healed comes back to fight.
hint-aid = One hit fewer may keep this unit in the fight.
hint-speech = A road is close to falling, and your Actions are spent.
hint-equip = It costs no Action, and brings Civilians back up to strength.
hint-card = It costs no Action, and would do more now than it usually does.
hint-end = Nothing that you can still do would improve things.
hint-play = What it saves now is worth more than keeping it.
hint-keep = A worse moment is likely to come.
hint-find = It is what you need more, with Supplies { $supplies } and Ammo { $ammo }.
# $role is the pack’s own line on the Hero, with no full stop.
hint-hero = { $role }. The rest of your Heroes come by lot.
hint-option = It is worth most now, with Supplies { $supplies }, Ammo { $ammo }, Infection { $infection } and Actions { $actions }.
hint-nobody-else = Nobody else would gain by it.
hint-arm = Your Civilians need the strength now.
hint-shelter = They score in the camp, and can be armed when you need them more.
hint-fight-first = This order of fights leaves the better retreats.

## The road or space on which a card helps you, or harms you

hint-help = It does most good there, where the nearest Zeds are { steps-away }.
    .clear = It does most good there, before any Zeds come.
hint-harm = That road can best bear it. Its nearest Zeds are { steps-away }.
    .clear = That road can best bear it, as it has no Zeds.

## Sharing hits within a mob

hint-share = The mob stays at strength { $strength }, but this leaves it easiest to wear down.
    .destroys = It destroys { $foe }, so there is no mob left.
    .splits = It drives one unit back, which splits the mob.
    .routs = It drives the whole mob back.
    .weakens = The mob’s strength falls from { $from } to { $to }.

## Picking a counter

# $left is how many more hits the unit could take afterwards.
hint-hungry =
    { $left ->
        [0] It falls, but any other unit would be missed more.
        [one] It can best spare a hit, and would have { $left } left.
       *[other] It can best spare a hit, and would have { $left } left.
    }
hint-mend = It gains most, with { hit-count } on it at { $space }.
    .patient = Getting it out of the Hospital gains most.
hint-foe = With this unit of strength { $strength } in front, the road is easier to hold.
hint-flee =
    { $gap ->
        [one] Zeds are { $gap } step behind them.
       *[other] Zeds are { $gap } steps behind them.
    }
    .unchased = They are { steps-away }, and safe once they are in.
