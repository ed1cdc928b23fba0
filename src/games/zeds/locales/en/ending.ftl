ending-won = Farmingdale held until the National Guard came, on turn { $turn }.
    .title = You win
ending-lost = They broke in on turn { $turn }. The National Guard was due on turn { $due }.
    .title = The Zeds win
    .breach = { $zeds } broke in by the { $road } road on turn { $turn }. The Guard was due on turn { $due }.
ending-no-defence = Units in the Centre cannot stop them.
ending-result = **{ $title }.** { $verdict }
ending-epilogue = Score { $score }: **{ $title }.** { $text }
ending-score = Score **{ $score }**: { $sheet }.
ending-points = { $what } { $points }
ending-kills =
    { $count ->
        [one] { $count } Zeds unit destroyed.
       *[other] { $count } Zeds units destroyed.
    }

## What scores

scored-units = units standing
scored-camp = groups in the camp
scored-folk = Refugees and Villagers alive elsewhere
scored-antidote = the Antidote
scored-stores = every five Supplies and Ammo
scored-chaos = spaces in Chaos
scored-short = turns short of the Guard

## Epilogues

epilogue-town-held = The Town That Held
    .text = The colonel climbs down expecting ruins and is asked to wipe his boots. In time the whole country is rebuilt on the Farmingdale plan.
epilogue-open-for-business = Open for Business
    .text = There are gaps in the pews and boards on the windows, but the school opens in the spring and the diner never shut.
epilogue-long-winter = A Long Winter
    .text = The soldiers find more graves than people. Those who are left decide to stay, chiefly because somebody must tend them.
epilogue-one-lorry = One Lorry Was Enough
    .text = The Guard brought forty lorries for the survivors. You ride out in the first, and nobody looks back.
epilogue-engines = Within Sound of the Engines
    .text = You held long enough for the children to get away by the river. They will tell it properly.
epilogue-notebook = The Notebook
    .text = The Guard finds your log in the town hall. What you learned saves the next town along.
epilogue-pin-in-a-map = A Pin in a Map
    .text = Somewhere a clerk takes out a green pin and puts in a black one.
epilogue-town-of-the-dead = Town of the Dead
    .text = Nobody is left alive, yet Farmingdale has never been so busy. On Tuesday it shuffles off for the coast.
