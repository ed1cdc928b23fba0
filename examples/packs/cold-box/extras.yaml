# A special must lie in a building with a sign. The Bank keeps its name and its place on the map,
# and gains these three keys.
buildings:
  bank:
    sign: { icon: bank, colour: '#3f8a70' }
    floor: tiles
    boxes: 1

# A new id adds a character. She is quick and frail, with room for the crowbar and little else.
characters:
  courier:
    name: Courier
    icon: cycling
    health: 5
    stamina: 6
    backpack: { width: 3, height: 2 }
    gear: [crowbar]
    skill: { kind: wreck, cost: 1 }

# It hits as often as the bat, on 4 or more with a d8, but takes up less room.
items:
  crowbar:
    name: crowbar
    title: Crowbar
    icon: crowbar
    size: { width: 2, height: 1 }
    stock: 3
    use: { kind: weapon, hit: 4, range: 1 }

# The crowbar is found anywhere, and the medkit as well if the card is drawn in the Bank.
looting:
  bungled-robbery:
    name: Bungled robbery
    items: [crowbar]
    bonus: { bank: medkit }

# An old id changes a card. This one keeps its effect and takes new words.
events:
  car-alarm:
    name: The vault alarm
    flavour: It has its own battery, guaranteed for ten years.
    news: The alarm at the Bank goes off, and the zombies act again.
