ending-won = { $town } held until the National Guard came, on turn { $turn }.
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
scored-won = holding the town
scored-turns = turns survived
scored-kills = Zeds destroyed
scored-research = Research
scored-heroes = Heroes alive
