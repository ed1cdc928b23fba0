### The short account. Each line stands alone, and most fit the 42 characters of a phone’s line.

news-stocked = The dead are walking towards { $town }.
news-moved = { $player } sends { $moves }.
    .one = { $unit } to { $space }
news-fired =
    { $shots ->
        [one] { $player } fires at { $space }: **{ hit-count }**.
       *[other] { $player } fires { $shots } shots at { $space }: **{ hit-count }**.
    }
news-foraged = { $player } forages: **{ $find }**.
    .undecided = { $player } forages, and has two finds to pick from.
news-researched =
    { $successes ->
        [0] { $player } researches, with no luck.
        [one] { $player } researches: **a success**.
       *[other] { $player } researches: **{ $successes } successes**.
    }
news-healed =
    { $successes ->
        [0] { $player } tries to heal, with no luck.
        [one] { $player } heals: **a success**.
       *[other] { $player } heals: **{ $successes } successes**.
    }
news-built = { $player } barricades { $space }.
news-led = { $player } hurries Refugees to { $space }.
news-frenzy = Turn { $turn } is **{ $title }** It gives no Actions.
news-outbreak = ☣️ **Outbreak!** Infection boils over.
news-fate = Fate: **{ $title }**. { $rule }
    .kept = New card: **{ $title }**. { $rule }
news-use-lost-fight = It rolls a lost fight again.
news-use-outbreak = It stops one Outbreak.
news-use-breach = It keeps Zeds out of the Centre, once.
news-use-fatal-hit = It saves a Hero from death.
news-rescued = **{ $title }** is played.
    .breach = **{ $title }** stops the Zeds at { $space }.
news-advanced = Zeds advance to { $spaces }.
news-decoy = { $hero } stalls the Zeds.
news-won =
    { $hero ->
        [true] ⚔️ { $unit } **wins** at { $space }, dealing { hit-count }.
       *[false] ⚔️ { $unit } **win** at { $space }, dealing { hit-count }.
    }
news-beaten =
    { $hero ->
        [true] ⚔️ { $unit } is **beaten** at { $space }.
       *[false] ⚔️ { $unit } are **beaten** at { $space }.
    }
news-brawl = ⚔️ Raiders and Zeds fight at { $space }.
news-stench = The Stench deals { $unit } { hit-count }.
news-mutated = Zeds at { $space } turn **{ $trait }**.
news-placed = { $foe } appear at { $space }.
news-arrived = Refugees reach the Town Centre.
news-fled = Villagers flee to { $space }.
news-super-weapon = **The Super Weapon is ready.**
news-antidote = **Eureka! You have the Antidote.**
