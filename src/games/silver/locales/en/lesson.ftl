### The lesson. A step's text is about four lines on a phone, and names no button.

lesson-walk = Stamina
    .text = Get out of the city before the bombs fall. Each step costs 1 **stamina** (⚡), and you have 5 a turn. You are unarmed, so first walk to the door of the Boat Yard, in cell B19.
lesson-door = Doors
    .text = Weapons are found indoors. Opening a door is free, but it may be barricaded, and zombies may be waiting behind it.
lesson-inside = Indoors
    .text = Nobody is home, and there is a box. While you are indoors, no new zombies come into the streets. Step inside.
lesson-loot = Looting
    .text = A box costs 1 ⚡ to open, once the building is clear of zombies. It may hold a weapon, ammo, a medkit or nothing.
lesson-end = The zombies’ turn
    .text = You have a bat, and no stamina left. After your turn, each zombie near you takes one step, or bites if it is next to you.
lesson-run = The way out
    .text = There are three exits: a helicopter, a boat and a bridge. Any may be gone, and today only the **bridge** is left. One tap walks as far as you can and ends your turn.
lesson-fight = Fighting
    .text = Zombie z1 bit you, which cost 1 health. You could run, but try hitting back. Each swing costs 1 ⚡ and one hit kills. The button shows your chance of a kill this turn.
lesson-streets = Side streets
    .text = New zombies come out of **side streets** that nobody can see into. You can never kill them all, so keep moving.
lesson-escape = Escape
    .text = Walking away from a zombie costs nothing extra. Reaching the bridge is not enough: you must **end your turn** there. One tap does both.
lesson-closing = You got out alive. With friends, a bite may also **infect** you in secret. If anyone infected escapes, the clean players lose, so mind whom you leave with.

## On a button under a game's ending, so about 25 characters.

suggest-mission = Next mission
suggest-short = Next: a short game
suggest-city = Next: a new city
