# A weapon hits on `hit` or more with a d8. A roll of `dry` or less spends an ammo token.
fists: { hit: 7 }

# `fullStock` is how many there are with the option that puts the whole box in play.
items:
  rifle:
    name: rifle
    title: Rifle
    icon: lee-enfield
    size: { width: 4, height: 1 }
    stock: 2
    fullStock: 4
    use: { kind: weapon, hit: 3, range: 6, dry: 2 }
  shotgun:
    name: shotgun
    title: Shotgun
    icon: sawed-off-shotgun
    size: { width: 3, height: 1 }
    stock: 4
    use: { kind: weapon, hit: 3, range: 2, dry: 1 }
  gun:
    name: gun
    title: Gun
    icon: pistol-gun
    size: { width: 2, height: 1 }
    stock: 4
    use: { kind: weapon, hit: 4, range: 3, dry: 1 }
  axe:
    name: axe
    title: Axe
    one: an axe
    icon: fire-axe
    size: { width: 3, height: 1 }
    stock: 3
    fullStock: 4
    use: { kind: weapon, hit: 3, range: 1 }
  bat:
    name: bat
    title: Bat
    icon: baseball-bat
    size: { width: 3, height: 1 }
    stock: 4
    use: { kind: weapon, hit: 5, range: 1 }
  medkit:
    name: medkit
    title: Medkit
    icon: first-aid-kit
    size: { width: 2, height: 2 }
    stock: 8
    use: { kind: heal, health: 2 }
  barricade:
    name: barricade
    title: Barricade
    icon: packed-planks
    size: { width: 2, height: 1 }
    stock: 24
    use: { kind: block }
  ammo:
    name: ammo
    title: Ammo
    one: ammo
    plural: ammo
    icon: bullets
    size: { width: 1, height: 1 }
    stock: 16
    use: { kind: reload }
