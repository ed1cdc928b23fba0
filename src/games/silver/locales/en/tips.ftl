### Each is one line, of at most 46 characters.

tip-turn = A step, an attack or a box costs 1 stamina.
tip-dash = “Go + end” walks there and ends your turn.
tip-weapons = Fists mostly miss. Loot indoors for weapons.
tip-dice = Attacks roll a d8. Fists need { $hit } or more.
tip-zombie = You are a zombie: chase and bite the living.
tip-vehicle = A vehicle leaves once, with all who are in it.
tip-loot = Clear a building of zombies, then loot it.
tip-corners = Zombies come from streets nobody can see into.
tip-bite = A bite hits on 5 or 6. A 6 may infect you.
tip-bite-alone = A zombie’s 5 or 6 costs you 1 health.
tip-cards = If anyone infected escapes, the clean lose.
tip-check = Show an infected card and you are a zombie.
tip-barricade = Smash a barricade, or clear it for 3 stamina.
tip-ammo = Only a very low roll uses up ammo.
tip-tokens = A “?” hides a clear way, rubble or a horde.
tip-exits = Any exit may be gone, and seats are few.
tip-escort = An escort has 1 stamina less each turn.
tip-bombs = One of six No Time cards drops the bombs.
