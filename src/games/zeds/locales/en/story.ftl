hit-count =
    { $hits ->
        [0] no hits
        [one] { $hits } hit
       *[other] { $hits } hits
    }

## What a player did

story-chose =
    { $question ->
        [hero] { $player } chooses **{ $answer }**.
        [outbreak] { $player } deals with an Outbreak: { $answer }.
        [shortage] { $player } says who goes hungry: { $answer }.
        [flee] { $player } says which Refugees move: { $answer }.
        [welcome] { $player } takes in Refugees: { $answer }.
        [replenish] { $player } says whom the Refugees join: { $answer }.
        [discharge] { $player } says who leaves the Hospital: { $answer }.
        [patch] { $player } says who is patched up: { $answer }.
        [advance] { $player } says which Zeds go first: { $answer }.
        [clashes] { $player } says which fight comes first: { $answer }.
        [result] { $player } decides: { $answer }.
        [hits] { $player } shares out the hits: { $answer }.
        [wound] { $player } decides a Hero’s fate: { $answer }.
        [repel] { $player } says which Zeds stop first: { $answer }.
        [where] { $player } names a road for Fate: { $answer }.
        [find] { $player } picks a find: { $answer }.
       *[effect] { $player } decides: { $answer }.
    }
story-moved = { $player } sends { $unit } to { $place }.
story-charged = { $player } orders { $unit } to attack { $space }.
story-led = { $player } hurries { $folk } to { $place }.
story-fired = { $player } has { $unit } fire at { $space } with { $odds }. { $dice }: **{ hit-count }**.
story-built =
    { $cost ->
        [one] { $player } has { $unit } barricade { $place }, for { $cost } Supply.
       *[other] { $player } has { $unit } barricade { $place }, for { $cost } Supplies.
    }
story-restoring = { $player } sets { $unit } to clearing { $place }.
story-retrieved = { $player } has { $unit } pick up the **Final Component**.
story-aided = { $player } has { $medic } take a hit off { $unit }, for 1 Supply.
story-foraged =
    { $empty ->
        [true] { $player } has { $unit } forage at { $place }. { $dice }: nothing.
       *[false] { $player } has { $unit } forage at { $place }. { $dice }.
    }
story-researched =
    { $cost ->
        [0] { $player } has { $unit } research, needing { $need }+. { $dice }: { successes }.
        [one] { $player } has { $unit } research for { $cost } Supply, needing { $need }+. { $dice }: { successes }.
       *[other] { $player } has { $unit } research for { $cost } Supplies, needing { $need }+. { $dice }: { successes }.
    }
story-healed =
    { $cost ->
        [0] { $player } has { $unit } heal, needing { $need }+. { $dice }: { successes }.
        [one] { $player } has { $unit } heal for { $cost } Supply, needing { $need }+. { $dice }: { successes }.
       *[other] { $player } has { $unit } heal for { $cost } Supplies, needing { $need }+. { $dice }: { successes }.
    }
successes =
    { $successes ->
        [0] no luck
        [one] **success**
       *[other] **a double success**
    }
story-played = { $player } plays **{ $title }**.
story-speech = { $player } puts { $hero } on the town hall steps: +{ $actions } Actions.
story-trial = { $player } allows a Live Trial. Infection +{ $infection }.
story-equipped = { $player } arms Refugees from the camp.
story-ended = { $player } ends the turn.

## The turn

story-stocked =
    { $saved ->
        [true] The dead are walking towards { $town }. The town counts { $supplies } ({ $suppliesDice }) and { $ammo } Ammo ({ $ammoDice }), with the { $extra } of each that it had put by.
       *[false] The dead are walking towards { $town }. The town counts { $supplies } ({ $suppliesDice }) and { $ammo } Ammo ({ $ammoDice }).
    }
story-heroes = { $heroes } step forward too.
story-turn =
    { $idle ->
        [true] **Turn { $turn }: { $title }** · *{ $story }* { $effects } **This card gives no Actions.**
       *[false] **Turn { $turn }: { $title }** · *{ $story }* { $effects }
    }
story-changed = { $change }, making { $now }.
story-unchanged =
    { $stock ->
        [supplies] Supplies: still { $now }.
        [ammo] Ammo: still { $now }.
        [infection] Infection: still { $now }.
        [research] Research: still { $now }.
       *[actions] Actions: still { $now }.
    }
story-ate = The town eats a Supply, leaving { $left }.
story-found = Found: **{ $find }**.
story-rolled = The card’s roll: { $dice }.
story-outbreak = ☣️ **Outbreak!** Infection is { $infection }, and on this turn { $from } is enough to raise new Zeds. It falls by { $relief }.
story-fated = Fate picks the { $road } road.
story-fate =
    { $kept ->
        [true] You keep a Fate card: **{ $title }** · *{ $story }* { $rule }
       *[false] Fate: **{ $title }** · *{ $story }* { $rule }
    }
story-rescued = **{ $title }** is played. *{ $story }*
    .breach = It keeps the Zeds at { $space } out of the Town Centre, this once.
story-skipped = Skipped, as it would change nothing: { $effect }.
    .road = Skipped, as it would change nothing on the { $road } road: { $effect }.
    .riot = { $place } is in Chaos already.

## Foes, and fights

story-advanced =
    { $raiders ->
        [true] Raiders advance: { $strides }.
       *[false] Zeds advance: { $strides }.
    }
    .doubled = This card moves some Zeds **twice**: { $strides }.
    .fast = **Fast** Zeds take an extra step: { $strides }.
    .frenzy = In their **frenzy** the winning Zeds press on: { $strides }.
story-repelled =
    { $raiders ->
        [true] Raiders fall back: { $strides }.
       *[false] Zeds fall back: { $strides }.
    }
story-decoy =
    { $held ->
        [true] { $hero } plays the Decoy. { $dice }: the Zeds mill about and stay put.
       *[false] { $hero } plays the Decoy. { $dice }: the Zeds come on.
    }
story-attack =
    { $raiders ->
        [true] ⚔️ { $unit } ({ $ours }) against Raiders ({ $theirs }) at { $place }.
       *[false] ⚔️ { $unit } ({ $ours }) against Zeds ({ $theirs }) at { $place }.
    }
story-defence =
    { $raiders ->
        [true] ⚔️ Raiders ({ $theirs }) attack { $unit } ({ $ours }) at { $place }.
       *[false] ⚔️ Zeds ({ $theirs }) attack { $unit } ({ $ours }) at { $place }.
    }
story-odds = Odds: { $odds }.
story-roll =
    { $raiders ->
        [true] { $won ->
                [true] { $dice }: the Raiders **win**, dealing { hit-count } and taking { hits-taken }.
               *[false] { $dice }: the Raiders **lose**, dealing { hit-count } and taking { hits-taken }.
            }
       *[false] { $won ->
                [true] { $dice }: you **win**, dealing { hit-count } and taking { hits-taken }.
               *[false] { $dice }: you **lose**, dealing { hit-count } and taking { hits-taken }.
            }
    }
hits-taken =
    { $taken ->
        [0] none
       *[other] { $taken }
    }
story-result = Hits on attacker / defender: { $attacker } / { $defender }.
story-bitten = Infection +1.
story-rerolled = Again. { $roll }
story-tough = { $hero } is Tough, and on { $dice } shrugs off { hit-count }.
story-stench = The Stench rolls over { $unit } at { $space }. { $dice }: { hit-count }.
story-struck = The Zeds at { $place } take { hit-count }.
story-mutated = { $foe } at { $space } are now **{ $trait }**: { $rule }.
story-looted = The Raiders sack the town and leave with { $find }.
foe-placed = { $foe } ({ $strength }) appear at { $place }.
foe-destroyed = { $foe } are **destroyed**.
foe-mended = { $foe } at { $place } are whole again.

## Units. A Hero is one person, and Civilians are a crowd.

unit-joined = **{ $unit }** joins the defence.
unit-released =
    { $hero ->
        [true] { $unit } is no longer tied to the village, and can be moved.
       *[false] { $unit } are no longer tied to the village, and can be moved.
    }
unit-reduced =
    { $hero ->
        [true] { $unit } is wounded, down to strength { $strength }.
       *[false] { $unit } are down to strength { $strength }.
    }
unit-hospitalised =
    { $hero ->
        [true] { $unit } is carried to the Hospital.
       *[false] { $unit } are carried to the Hospital.
    }
unit-killed = 💀 **{ $unit } dies** at { $place }.
unit-retreated =
    { $hero ->
        [true] { $unit } falls back to { $place }.
       *[false] { $unit } fall back to { $place }.
    }
unit-hurt =
    { $hero ->
        [true] { $unit } is hit at { $place }.
       *[false] { $unit } are hit at { $place }.
    }
unit-hungry =
    { $hero ->
        [true] There is nothing to eat. { $unit } takes a hit.
       *[false] There is nothing to eat. { $unit } take a hit.
    }
unit-patched =
    { $hero ->
        [true] { $unit } recovers from a hit.
       *[false] { $unit } recover from a hit.
    }
unit-replenished =
    { $hero ->
        [true] { $unit } is back to full strength.
       *[false] { $unit } are back to full strength.
    }
unit-discharged =
    { $hero ->
        [true] { $unit } leaves the Hospital for the Town Centre.
       *[false] { $unit } leave the Hospital for the Town Centre.
    }
unit-restored =
    { $hero ->
        [true] { $unit } restores order at { $place }. Infection +1.
       *[false] { $unit } restore order at { $place }. Infection +1.
    }
unit-delivered =
    { $hero ->
        [true] { $unit } brings the **Final Component** home.
       *[false] { $unit } bring the **Final Component** home.
    }

## Refugees

folk-appeared = { $folk } appear at { $place }, running for town.
folk-fled = { $folk } flee to { $place }.
folk-moved = { $folk } reach { $place }.
folk-stumbled = They have to pick their way through Chaos. Infection +1.
folk-arrived = { $folk } reach the Town Centre. Infection +1.
folk-sheltered = They settle in the camp.
folk-eaten = 💀 { $folk } are caught at { $place }. Infection +2.
folk-lost = 💀 { $folk } are lost at { $place }.

## Spaces

space-chaos = 🔥 { $place } falls into Chaos.
space-calmed = Order returns to { $place }.
space-fortified = A Barricade goes up at { $place }.
space-unbarricaded = The Barricade at { $place } is down.
space-component = The **Final Component** is at { $place }. The Antidote needs it.

## Notices

notice-super-weapon = **The Super Weapon is ready:** +1 strength when you fire, and +1 advantage when you attack. A shot that scores 2 hits now drives Zeds back.
notice-super-weapon-lost = The Super Weapon is lost.
notice-antidote = **Eureka! You have the Antidote.** Fighting no longer spreads Infection.
notice-antidote-lost = The Antidote is lost.
notice-component-lost = The **Final Component** is lost with that Research.
notice-cup-empty = Every Zeds unit is out already, so no more come.
notice-won = **The National Guard rolls into { $town }.**
notice-lost = **The Zeds are in the Town Centre.**
