primer =
    {""}**Hold the town.** Zeds come down { $roads } roads. If one steps into the Town Centre, you lose. Last until the National Guard comes, on turn { $due }, and you win.

    Each turn a card moves the Zeds on some roads, **one or two spaces**. Then you spend its Actions:
    - **Move** a unit into their way.
    - **Fire** for 1 Ammo. It is safe.
    - **Attack** to push them back. Close fights hurt, and spread Infection, which raises new Zeds.
    - **Work**: forage, barricade, research or heal.

    {""}**A good start:** put someone on every road, on a named space. The blue button is a suggested move.

## Topics

topic-turn = A turn
    .text =
        1. **Event.** The next card is drawn. Its own rule happens when it says.
        2. **Refugees.** So many groups each move a space towards town. Raiders move too.
        3. **Outbreak**, if Infection has reached the card’s number.
        4. **Supplies.** The town may eat one. With none left, a unit of your choice takes a hit.
        5. **Zeds.** All Zeds on the named roads advance and fight. New ones may then appear at a Start.
        6. **Actions.** Spend up to the card’s number, on any units in any order. None carry over.

        The first five run by themselves and stop only for a real choice.

topic-map = The map
    .text =
        { $count } roads meet at the Town Centre. Space 1 is a Town space (with the Centre, “in town”) and the last is the Start, which you can neither enter nor fire into.
        { $roads }
        When a card says “the landmark”, it means { $landmarks }. The “leading Zeds” are those nearest town, and in a mob the stronger is the leading unit. The Hospital and Laboratory are one step from the Centre and from each other.

topic-picture = Reading the picture
    .text =
        Zeds come down the { $roads } lanes to the Town Centre, so the lowest are the nearest. The lighter, named spaces give cover.
        - **Counters:** yellow for Heroes, blue for Civilians, red for Zeds, purple for Raiders. The number is strength, which turns pink once reduced. White dots are the hits it can still take.
        - **Cards:** how many Fate cards you hold. My cards shows them.
        - **A padlock:** Civilians who will not yet leave their village.
        - **A standing figure:** Villagers. **A runner:** Refugees. **A top hat:** VIPs.
        - **A brown space with a flame:** Chaos. **A striped bar** on top of a space: a Barricade.
        - **A green badge by Zeds:** a mutation. **A green flask:** the Final Component.
        - **Arrows:** where Zeds have just advanced from (red) or retreated from (white).
        - **A green code:** a space that one of your buttons names.

topic-buttons = The buttons
    .text =
        The blue button is what the computer would do, with its chance to hit, win or succeed. **×2** or **×3** beside it does the same again, and **+ end** then ends the turn. Repeated foraging picks the best forager each time.
        {"**"}Fire…**, **Move…** and **Work…** hold every other Action, with the full odds.
        Under **Menu…**, standing orders hand small questions, such as sharing hits, to the computer.

topic-moving = Moving
    .text =
        For an Action, a Hero moves up to 4 spaces (5 if Fast), Civilians 2 and Refugees 1. Each unit has one move a turn, and attacking, barricading, restoring order or retrieving uses it. Firing and foraging can be repeated.
        You may pass your own units, but only one may stop in a road space. Zeds and Chaos end a move. Only Heroes walk into the Hospital or Laboratory. Civilians who start in a village stay there until Zeds enter it, though they can fire, forage and build.

topic-fighting = Hand-to-hand fighting
    .text =
        Each fight adds 1 Infection. Two dice pick a row of this table, and the two strengths a column: Zeds ×3, Zeds ×2, Zeds ahead, Equal, You ahead, You ×2, You ×3 (×2 is twice as strong). Each +1 of **advantage** or **cover** moves you a column to the right, which is better. A defender gets its best cover: named space 1, Town space or Barricade 2. Heroes, cards and the Super Weapon give advantage.
        ```
        {"      "}Z×3  Z×2  Z+   =    You+ Y×2  Y×3
        { $rows }
        ```
        Each cell is hits on the attacker / defender when Zeds attack you. When you attack, swap the two. With a star you retreat; otherwise the Zeds do, towards their Start. A defender falls back towards town and an attacker the way it came. A unit passes through full spaces, and fights at once if it backs into an enemy.
        Offers show your chance to **win**, to be **hurt** and to **die** or go to **Hospital**, and the hits you deal on average.

topic-firing = Firing
    .text =
        For an Action and 1 Ammo, a unit fires into the next space. The Centre is next to every Town space. Its strength is the column, and two dice give the hits.
        ```
        {"      "}1 2 3 4 5 6 7
        { $rows }
        ```
        Nobody fires back, Infection does not rise, and the Zeds stay where they are. With the Super Weapon, a unit that takes 2 hits or more retreats.

topic-units = Units and hits
    .text =
        Zeds take 6 hits, Civilians 4 and Heroes 2. Halfway, they drop to their lower strength. Destroyed Zeds can return as new ones. Civilians go to the Hospital. Heroes die.
        {""}**Civilians:** { $civilians }.
        {""}**Zeds:** { $zeds }.

topic-zeds = Zeds, mobs and mutations
    .text =
        Zeds advance one space when the Event names their road, and twice with ×2, fighting after each step. Two fit in a space and fight as one mob; you share out the hits on them. A Barricade falls when they advance out of its space.
        { $traits }

topic-chaos = Chaos and Barricades
    .text =
        A named space that Zeds take falls into **Chaos**. Your units must stop there, nobody can forage there, Refugees add 1 Infection by entering, and Outbreaks start there. A unit that ends its move in Chaos clears it when the turn ends, for 1 Infection. One that is there already must be told to **Restore order**.
        A **Barricade** costs an Action, the unit’s move and 2 Supplies, and gives +2 cover. Each road can have one, outside town.

topic-infection = Infection, Outbreaks and Fate
    .text =
        Add 1 Infection whenever you fight hand to hand or clear Chaos, and whenever Refugees enter Chaos or the Centre. A group that is eaten adds 2.
        When it is at or above the Event’s number there is an **Outbreak**. Infection falls by 5, a Fate card names a road, and new Zeds rise in its Chaos nearest town, or else in its village.
        Every **Fate** card also has an event. Bad ones happen at once. Good ones are held until you play them, for no Action.

topic-refugees = Villagers, Refugees and VIPs
    .text =
        Villagers stay home until Zeds take their village, then run as Refugees. Their first step is taken whatever is in the way. After that they never walk into Zeds. They cannot fight, and are eaten if caught alone.
        In the Town Centre, **shelter** them for a better epilogue, or **arm** them. Arming gives up to two uses: each returns reduced Civilians to full strength, or brings them out of the Hospital reduced. One sheltered group can be armed before your first Action of any turn.
        {""}**VIP Survivors** are never armed. They bring a gift. { $gifts }

topic-foraging = Supplies, Ammo and foraging
    .text =
        Supplies feed the town and pay for Barricades and science. Ammo pays for shots. You can store 19 of each. Foraging takes an Action and a die:
        { $grounds }

topic-research = Research, healing and the Antidote
    .text =
        A Science Hero researches in the Laboratory and heals in the Hospital. From Research 3 on, each try costs 1 Supply. With two dice take the better, and a double counts twice. A 6 always succeeds, whatever the Event.
        {""}**To research**, by level: { $research }
        {""}**To heal**, by level: { $healing }
        Healed Heroes return to the Centre at full strength, and Civilians reduced.
        {""}**Level 6, the Super Weapon:** +1 strength when you fire, +1 advantage when you attack, and a Zeds unit that takes 2 hits from one shot retreats.
        {""}**Level 7:** Fate places the Final Component. Retrieve it, carry it to the Centre and research once more.
        {""}**The Antidote** stops fights adding Infection and improves your epilogue. Losing Research loses the Component and the Antidote.

topic-raiders = Raiders
    .text = The Raiders (strength { $strength }, 4 hits) move one space every turn, after the Refugees. They fight your units and the Zeds alike, spread Chaos and kill Refugees. The Super Weapon does nothing to them. If they reach the Centre they leave with half your Supplies and Ammo, rounded up.

topic-epilogues = Score and epilogues
    .text =
        Win or lose, the game is scored.
        { $points }
        {""}**Victories:** { $victories }.
        {""}**Defeats:** { $defeats }.

topic-pace = Sharing command, and chat pace
    .text =
        Players share the one side, and command passes on after each turn. A turn with nothing to decide skips nobody.
        {""}**Chat pace** is a house rule: each player commands for two turns running, so you can start a plan and finish it. A turn whose Event gives no Actions is not one of the two. Nothing else changes.

topic-difficulty = Difficulty
    .text = { $levels }
topic-hero = Hero: { $name }
    .text =
        { $woundable ->
            [true] { $role }. Strength { $full }, or { $reduced } once wounded.
                { $abilities }
           *[false] { $role }. Strength { $full }.
                { $abilities }
        }
topic-event = Event { $number }: { $title }
    .text =
        {""}*{ $story }*
        { $rule }
        { $rows }
topic-fate = Fate: { $title }
    .text =
        {""}*{ $story }*
        Names { $where }.
        { $rule }

## Lines of the topics

rules-item = - { $text }
rules-entry = - **{ $name }:** { $text }
rules-trait = - **{ $name }:** { $rule }.
rules-start = { $space } Start
rules-strengths = { $name } { $strengths }
rules-find = { $face }: { $find }
rules-points = - { $points } for { $what }
rules-grade = { $title } ({ $from } or more)
    .lowest = { $title } (less)
rules-difficulty =
    - **{ $level ->
        [easy] easy
        [hard] hard
       *[standard] standard
    }:** { $heroes } Heroes, { $stocked ->
        [true] { $stores }
       *[false] no
    } extra Supplies and Ammo, and Infection starts at { $infection }.
rules-ground =
    { $ground ->
        [centre] Centre
        [town] Town
        [village] Village
        [farm] Farm
       *[mine] Mine
    }
