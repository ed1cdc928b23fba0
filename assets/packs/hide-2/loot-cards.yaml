# The loot deck. The survivor with most stars wins.
lootCards:
  # Gear is loot with a power. Of two pieces with the same kind of power, only the stronger counts.
  sneakers:
    name: Sneakers
    stars: 1
    copies: 4
    icon: converse-shoe
    power: { kind: quiet, noise: 1 } # taken off your noise
  protein-bar:
    name: Protein Bar
    stars: 1
    copies: 8
    icon: chocolate-bar
    power: { kind: rescue, flips: 2 } # eaten after a lost fight, for more Fight cards
  flashlight:
    name: Flashlight
    stars: 1
    copies: 2
    icon: flashlight
    power: { kind: extraLoot, cards: 1 } # in a round when you scavenge
  crowbar:
    name: Crowbar
    stars: 1
    copies: 4
    icon: crowbar
    power: { kind: bareHands, flips: 2 } # with no weapon, in place of 1

  # Valuables.
  medicine: { name: Medicine, stars: 3, copies: 3, icon: medicines }
  petrol: { name: Petrol, stars: 3, copies: 3, icon: jerrycan }
  radio: { name: Radio, stars: 3, copies: 2, icon: pocket-radio }
  batteries: { name: Batteries, stars: 2, copies: 4, icon: batteries }
  coffee: { name: Coffee, stars: 2, copies: 4, icon: coffee-beans }
  sardines: { name: Sardines, stars: 2, copies: 3, icon: canned-fish }
  soap: { name: Soap, stars: 2, copies: 3, icon: soap }

  # Junk.
  garbage: { name: Garbage, stars: 0, copies: 5, icon: trash-can }
  cans: { name: Empty Cans, stars: 0, copies: 5, icon: opened-food-can }
  glass: { name: Broken Glass, stars: 0, copies: 5, icon: shattered-glass }
  rocks: { name: Rocks, stars: 0, copies: 5, icon: stone-pile }
