### Each is one line, of at most 46 characters.

tip-turn = Each step or attack costs 1 stamina (⚡).
tip-dash = “Go + end” ends your turn. Spare ⚡ is lost.
tip-weapons = Fists mostly miss. Loot indoors for weapons.
tip-dice = Attacks roll a d8. You hit on { $hit } or more.
tip-fight = Fight repeats until it hits: 1 stamina a try.
tip-zombie = You are a zombie: chase and bite the living.
tip-vehicle = A vehicle leaves once, with all who are in it.
tip-loot = Clear a building, then loot its boxes of gear.
tip-corners = Zombies come from streets nobody can see into.
tip-bite = A bite hits on 5 or 6. A 6 may infect you.
tip-bite-alone = A zombie’s 5 or 6 costs you 1 health.
tip-cards = If anyone infected escapes, the clean lose.
tip-suspect = Doubt someone? Leave them behind, or fight.
tip-checks = Card checks can expose the infected in time.
tip-check = Show an infected card and you are a zombie.
tip-barricade = Smash a barricade, or clear it for 3 stamina.
tip-ammo = Only a roll of { $dry } or less uses up ammo.
tip-tokens = A “?” hides a clear way, rubble or a horde.
tip-exits = Any exit may be gone, and seats are few.
tip-escort = An escort has 1 stamina less each turn.
tip-bombs = Any No Time card may drop the bombs.
