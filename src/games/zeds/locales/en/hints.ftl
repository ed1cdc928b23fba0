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
