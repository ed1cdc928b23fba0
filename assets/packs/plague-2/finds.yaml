# The deck that a search draws from. The Keys are not in it: on hexes they lie at one of the search places.
# Write a name as it stands after "the". A card's text is made from its effect.
finds:
  # Weapons. `melee` and `kills` are the least rolls that kill.
  knife:
    name: kitchen knife
    icon: kitchen-knives
    effect: { kind: weapon, melee: 6 }
  bat:
    name: baseball bat
    icon: baseball-bat
    copies: 2
    effect: { kind: weapon, melee: 5 }
  hockey-stick:
    name: hockey stick
    icon: hockey
    effect: { kind: weapon, melee: 5 }
  axe:
    name: wood axe
    icon: wood-axe
    copies: 2
    effect: { kind: weapon, melee: 4 }
  chainsaw:
    name: chainsaw
    icon: chainsaw
    effect: { kind: weapon, melee: 3, kicksBack: true }
  pistol:
    name: pistol
    icon: pistol-gun
    effect: { kind: weapon, gun: { range: 5, kills: 5 } }
  rifle:
    name: rifle
    icon: lee-enfield
    effect: { kind: weapon, melee: 5, gun: { range: 10, kills: 5 } }
  shotgun:
    name: shotgun
    icon: winchester-rifle
    effect: { kind: weapon, melee: 5, gun: { range: 4, kills: 5, spread: true } }
  double-barrel:
    name: double-barrel
    icon: sawed-off-shotgun
    effect: { kind: weapon, melee: 5, gun: { range: 4, kills: 5, spread: true, loads: 2 } }
  ak-47:
    name: AK-47
    icon: ak47
    effect: { kind: weapon, melee: 5, gun: { range: 8, kills: 4 } }

  # Events
  surprise:
    name: Surprise
    icon: surprised-skull
    effect: { kind: ambush }
  stench:
    name: Stench of Fear
    icon: nose-side
    effect: { kind: frenzy, actions: 2 }
  resident:
    name: Dead Resident
    icon: raise-zombie
    effect: { kind: raise }
  smash:
    name: Smash
    icon: punch-blast
    copies: 2
    effect: { kind: smash }
  planks:
    name: Lucky Planks
    icon: planks
    copies: 2
    effect: { kind: barricade }
  eureka:
    name: Eureka
    icon: light-bulb
    effect: { kind: draw, finds: 2 }

  # Supplies. Each takes one action, or its `cost` on hexes.
  ammo:
    name: ammunition
    icon: bullets
    copies: 2
    effect: { kind: reload }
  first-aid:
    name: first-aid kit
    icon: first-aid-kit
    copies: 2
    effect: { kind: heal, lives: 3, cost: 2 }
  bandage:
    name: bandage
    icon: bandage-roll
    copies: 2
    effect: { kind: heal, lives: 1 }
  drink:
    name: energy drink
    icon: soda-can
    copies: 2
    effect: { kind: hurry, actions: 3, cost: 0, button: Drink }
