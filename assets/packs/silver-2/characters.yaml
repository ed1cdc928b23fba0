# A skill is worded from its figures, unless `about` says it another way.
characters:
  pilot:
    name: Pilot
    icon: plane-pilot
    health: 4
    stamina: 5
    backpack: { width: 3, height: 2 }
    skill: { kind: fly }
  soldier:
    name: Soldier
    icon: brodie-helmet
    health: 5
    stamina: 5
    backpack: { width: 4, height: 2 }
    gear: [gun, ammo]
    about: Came to the city armed
  doctor:
    name: Doctor
    icon: stethoscope
    health: 5
    stamina: 5
    backpack: { width: 4, height: 3 }
    gear: [medkit]
    skill: { kind: treat, self: 3, others: 2 }
  thug:
    name: Thug
    icon: brass-knuckles
    health: 8
    stamina: 4
    backpack: { width: 4, height: 2 }
    gear: [bat]
    skill: { kind: wreck, cost: 1 }
  geek:
    name: Geek
    icon: spectacles
    health: 6
    stamina: 5
    backpack: { width: 4, height: 3 }
    skill: { kind: scavenge, cards: 2 }
    about: Came prepared, with a big pack
  athlete:
    name: Athlete
    icon: run
    health: 4
    stamina: 6
    backpack: { width: 4, height: 2 }
    about: Faster than anyone
  cheerleader:
    name: Cheerleader
    icon: megaphone
    health: 5
    stamina: 5
    backpack: { width: 3, height: 3 }
    gear: [bat]
    skill: { kind: cheer, range: 2, stamina: 1 }
