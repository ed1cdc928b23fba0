# One is drawn when a building is first opened. Each place in `pattern` is a zombie: cells in from the
# door (0 is just inside), then cells to the right. `extra` zombies stand anywhere inside, and
# `perLevel` more for each whole infection level.
indoor:
  last-stand:
    name: Last stand
    boxes: 3
    pattern: [[0, -1], [0, 1]]
    perLevel: 1
  dust-and-silence:
    name: Dust and silence
    boxes: 1
  picked-clean:
    name: Picked clean
    boxes: 0
  left-in-a-hurry:
    name: Left in a hurry
    boxes: 2
  behind-the-door:
    name: Behind the door
    boxes: 1
    pattern: [[0, 0]]
  the-caretaker:
    name: The caretaker
    boxes: 1
    pattern: [[1, 0]]
  something-in-the-corner:
    name: Something in the corner
    boxes: 2
    extra: 1
  face-to-the-wall:
    name: Face to the wall
    boxes: 2
    pattern: [[2, 1]]
  an-old-couple:
    name: An old couple
    boxes: 1
    pattern: [[1, -1], [1, 0]]
  night-shift:
    name: Night shift
    boxes: 2
    pattern: [[1, -1], [1, 1]]
  scratching-at-the-lock:
    name: Scratching at the lock
    boxes: 2
    pattern: [[0, 0], [1, 0]]
  nobody-left-to-save:
    name: Nobody left to save
    boxes: 0
    pattern: [[0, 1]]
    extra: 1
  a-bad-smell:
    name: A bad smell
    boxes: 1
    perLevel: 1
  footsteps-upstairs:
    name: Footsteps upstairs
    boxes: 2
    pattern: [[1, 0]]
    perLevel: 1
  the-hoarder:
    name: The hoarder
    boxes: 3
    pattern: [[0, -1]]
    extra: 1
  family-dinner:
    name: Family dinner
    boxes: 2
    pattern: [[1, -1], [1, 0], [1, 1]]
  welcome-party:
    name: Welcome party
    boxes: 2
    pattern: [[0, -1], [0, 0], [0, 1]]
  the-queue:
    name: The queue
    boxes: 1
    pattern: [[0, 0], [1, 0], [2, 0]]
  failed-shelter:
    name: Failed shelter
    boxes: 3
    pattern: [[1, 0]]
    extra: 2
  blood-on-the-floor:
    name: Blood on the floor
    boxes: 1
    pattern: [[0, 0]]
    perLevel: 1
  looters-once:
    name: Looters, once
    boxes: 2
    pattern: [[1, -1], [2, 1]]
    perLevel: 1
  locked-in-together:
    name: Locked in together
    boxes: 3
    pattern: [[0, 0], [1, -1], [1, 1]]
    perLevel: 1
  the-nest:
    name: The nest
    boxes: 2
    pattern: [[0, -1], [0, 1], [1, 0]]
    extra: 2

# One is drawn for each box. `items` are found anywhere, and a `bonus` as well in the building named.
looting:
  zombie-in-the-closet:
    name: Zombie in the closet
    zombie: true
  nothing-special:
    name: Nothing special
  bedside-drawer:
    name: Bedside drawer
    items: [gun, ammo]
    bonus: { police: ammo, hospital: medkit }
  under-the-counter:
    name: Under the counter
    items: [shotgun]
    bonus: { pub: ammo, gun-shop: ammo, police: ammo }
  locked-cabinet:
    name: Locked cabinet
    items: [ammo]
    bonus: { gun-shop: rifle, police: shotgun, vet: gun }
  hunting-trip:
    name: Hunting trip
    items: [ammo, ammo]
    bonus: { gun-shop: shotgun, sports-shop: rifle }
  dead-officer:
    name: Dead officer
    items: [gun]
    bonus: { police: ammo, gun-shop: ammo, warehouse: ammo }
  shoebox:
    name: Shoebox
    items: [ammo]
    bonus: { police: gun, gun-shop: gun, pub: bat }
  kit-bag:
    name: Kit bag
    items: [bat]
    bonus: { sports-shop: medkit, pharmacy: medkit }
  umbrella-stand:
    name: Umbrella stand
    items: [bat]
    bonus: { police: ammo, vet: medkit }
  break-the-glass:
    name: Break the glass
    items: [axe]
    bonus: { fire-station: medkit, hardware: barricade }
  woodpile:
    name: Woodpile
    items: [barricade]
    bonus: { hardware: axe, fire-station: axe }
  flat-pack-shelves:
    name: Flat-pack shelves
    items: [barricade, barricade]
    bonus: { hardware: axe, warehouse: axe }
  tool-chest:
    name: Tool chest
    items: [barricade, ammo]
    bonus: { fire-station: axe, sports-shop: bat }
  first-aid-box:
    name: First-aid box
    items: [medkit]
    bonus: { hospital: medkit, gun-shop: ammo }
  bathroom-cabinet:
    name: Bathroom cabinet
    items: [medkit]
    bonus: { pharmacy: medkit, vet: medkit }
  packed-suitcase:
    name: Packed suitcase
    items: [medkit]
    bonus: { sports-shop: bat, warehouse: gun }
  plan-b:
    name: Plan B
    items: [shotgun, ammo]
    bonus: { pharmacy: medkit, hospital: medkit }

# One is drawn at each marked round. `news` is its line in a post.
events:
  air-strike:
    name: Army at the river
    flavour: Sappers are at work on the bridge, to mend it or to mine it.
    news: The army is at the bridge, to mend it or mine it.
    effect: { kind: nextCard, exit: bridge }
  bridge-swarm:
    name: Last traffic jam
    flavour: The drivers queuing for the bridge have left their cars.
    news: A swarm gathers at the Bridge.
    effect: { kind: swarm, exit: bridge, zombies: 5 }
  boat-thieves:
    name: An engine on the water
    flavour: Somebody else thought of the pier.
    news: 'An engine on the water: the Pier has changed.'
    effect: { kind: nextCard, exit: pier }
  turning-tide:
    name: The tide turns
    flavour: The river takes what was moored and leaves what was adrift.
    news: 'The tide turns: the Pier has changed.'
    effect: { kind: nextCard, exit: pier }
  pier-swarm:
    name: The drowned
    flavour: They do not need to breathe.
    news: The drowned swarm over the Pier.
    effect: { kind: swarm, exit: pier, zombies: 4 }
  ward-breach:
    name: Visiting hours
    flavour: The isolation ward has let itself out.
    news: A swarm breaks out at the Hospital.
    effect: { kind: swarm, exit: heliport, zombies: 4 }
  radio-call:
    name: A voice on the radio
    flavour: Someone high up can see the Hospital roof.
    news: A voice on the radio describes the helipad.
    effect: { kind: turnUp, exit: heliport }
  sewers:
    name: From the sewers
    flavour: All over town, manhole covers scrape aside.
    news: Zombies climb out of the sewers.
    effect: { kind: ambush, steps: 3 }
  car-alarm:
    name: Sirens
    flavour: The air-raid warning drives them wild.
    news: Sirens wail, and the zombies act again.
    effect: { kind: lurch }
  supply-drop:
    name: Supply drop
    flavour: A crate bursts on the rooftops.
    news: A supply crate bursts on the rooftops.
    effect: { kind: supply }

# The Infection deck has this many cards for each player after the first.
infection: { clean: 6, infected: 1 }

# One is turned after the track's last round, and after each later one.
noTime: { approaching: 5, bombs: 1 }

zombieFigures: 23

# At each mark the infection level rises, an Event is drawn and Infection cards are shown.
tracks:
  full:
    last: 30
    marks:
      - { round: 5, level: 0.25 }
      - { round: 10, level: 0.5 }
      - { round: 15, level: 1 }
      - { round: 20, level: 2 }
      - { round: 25, level: 3 }
  short:
    last: 9
    stamina: 2
    marks:
      - { round: 3, level: 0.5 }
      - { round: 6, level: 1 }
      - { round: 9, level: 2 }
