# `strength` is full, then reduced. `short` is the name on buttons and counters.

# New players are pointed to the first. The computer opens with any who is `recommended`.
heroes:
  hunt:
    name: Sheriff Hunt
    short: Hunt
    role: 'The best fighter: holds a road by himself'
    icon: law-star
    pronoun: he
    strength: [5, 3]
    recommended: true
    abilities: [tough, long-range]
  schmidt:
    name: Deputy Schmidt
    short: Schmidt
    role: A brawler with a free Action every turn
    icon: fire-axe
    pronoun: he
    strength: [4, 2]
    recommended: true
    abilities: [eagle-scout, initiative]
  piazza:
    name: Captain Piazza
    short: Piazza
    role: A sniper who fires from safety and saves Ammo
    icon: crosshair
    pronoun: she
    strength: [3, 2]
    recommended: true
    abilities: [sniper, hand-loads, fast]
  mayor:
    name: Mayor Hernandez
    short: Mayor
    role: Makes the town a fortress and gets work out of Civilians
    icon: megaphone
    pronoun: he
    strength: [2, 1]
    recommended: true
    abilities: [traffic-control, citadel, speech, leadership]
  doc:
    name: Doc Seaver
    short: Doc
    role: Puts the wounded back in the fight, and can research
    icon: stethoscope
    pronoun: he
    strength: [4, 2]
    recommended: true
    abilities: [science, surgeon, first-aid]
  okafor:
    name: Professor Okafor
    short: Okafor
    role: The quickest way to the Super Weapon and the Antidote
    icon: erlenmeyer
    pronoun: she
    strength: [3, 2]
    recommended: true
    abilities: [science, virologist, live-trial]
  gus:
    name: Gus Kowalski
    short: Gus
    role: Big guns, cheap Barricades and a full cellar
    icon: machine-gun
    pronoun: he
    strength: [4, 3]
    recommended: true
    abilities: [heavy-weapons, stockpile, builder]
  pickles:
    name: Pickles
    short: Pickles
    role: A dog who finds food and stalls Zeds, but one hit kills him
    icon: sitting-dog
    pronoun: he
    strength: [3, 3]
    hits: 1
    recommended: true
    abilities: [stealth, nose, decoy, stockpile]

# The figures of the abilities, and of the Toxic mutation.
figures:
  toughRoll: 4
  decoyRoll: 2
  speechActions: 2
  trialInfection: 1
  stockpileSupplies: 4
  stockpileAmmo: 5
  stenchStrength: 2

# One starts in each village, by lot, and the rest in the Town Centre. Sentences put “the” before these names.
civilians:
  veterans: { name: Veterans, strength: [4, 2] }
  hunters: { name: Hunters, strength: [3, 2] }
  firemen: { name: Firemen, strength: [3, 2] }
  farmers: { name: Farmers, strength: [3, 1] }
  truckers: { name: Truckers, strength: [3, 1] }
  teachers: { name: Teachers, strength: [2, 1] }
  bowlers: { name: Bowlers, strength: [2, 1] }

zeds:
  choir: { name: Zed Choir, short: Choir, strength: [2, 1] }
  hikers: { name: Zed Hikers, short: Hikers, strength: [3, 2] }
  shoppers: { name: Zed Shoppers, short: Shoppers, strength: [4, 2] }
  caddies: { name: Zed Caddies, short: Caddies, strength: [4, 2] }
  guests: { name: Zed Guests, short: Guests, strength: [4, 3] }
  commuters: { name: Zed Commuters, short: Commuters, strength: [5, 2] }
  nurses: { name: Zed Nurses, short: Nurses, strength: [5, 3] }
  bikers: { name: Zed Bikers, short: Bikers, strength: [5, 3] }
  loggers: { name: Zed Loggers, short: Loggers, strength: [6, 3] }
  miners: { name: Zed Miners, short: Miners, strength: [6, 4] }
  inmates: { name: Zed Inmates, short: Inmates, strength: [7, 4] }
  wrestlers: { name: Zed Wrestlers, short: Wrestlers, strength: [8, 4] }

raiders: { strength: [6, 3] }
