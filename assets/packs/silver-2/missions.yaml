# A mission is the standard game with some settings changed. The first is the default.
missions:
  standard:
    name: The escape
    summary: Cross the city to the helicopter, the boat or the bridge before the bombs fall.
    goal: Get out by helicopter, boat or bridge before the bombs fall. Any of the three may be gone.
    rules: Alone, you play without Infection cards.
    players: { min: 1, max: 4 }
    waits: 15

  vip:
    name: Very Important Person
    summary: Land on the Hospital, fetch a civilian from the Pub and get them out.
    goal: Fetch the civilian from the Pub and get out. Anyone who leaves before the civilian loses.
    rules: >-
      You are the Pilot, Soldier or Doctor, all armed, and start in a four-seat helicopter. The Pier has
      one card. The first to enter the Pub escorts the civilian, for 1 stamina a turn; a trade can pass
      them on. If the escort dies or turns, the nearest living player within 5 cells takes over, or the
      game ends and any zombie players win. Whoever leaves before the civilian loses, and their cards
      count for nothing.
    triumph: The civilian is out of Silver City, and the plague stays behind.
    players: { min: 1, max: 3 }
    waits: 15
    special: civilian
    start: { kind: helicopter }
    faceUp: { heliport: helicopter-4 }
    dealt: { pier: 1 }
    cast: [pilot, soldier, doctor]
    gear: { pilot: [gun, ammo], doctor: [gun, ammo] }

  freedom:
    name: The Freedom
    summary: Four of you, one boat with two seats, and its keys are in the Vet Clinic.
    goal: Fetch the keys from the Vet Clinic and sail from the Pier. The boat seats only two.
    rules: >-
      Two start in the Hospital and two in the Hardware Store. One zombie guards the keys. The first to
      enter takes them; they can be given, traded or taken from a body. Whoever starts the boat must hold
      them.
    triumph: The keys turn, and the Freedom slips downriver with no plague aboard.
    players: { min: 4, max: 4 }
    waits: 14
    special: keys
    start: { kind: buildings, buildings: [hospital, hardware] }
    faceUp: { heliport: no-helicopter, pier: boat-2, bridge: bridge-destroyed }

  watch-your-back:
    name: Watch your back
    summary: The standard escape, but everyone starts with two secret Infection cards.
    goal: >-
      Get out by helicopter, boat or bridge. Everyone starts with two Infection cards: trust nobody.
    rules: All else is as in the standard game.
    players: { min: 2, max: 4 }
    waits: 10
    infectionCards: 2

  daughter:
    name: Not without my daughter
    summary: The only pilot left will not fly until you bring Susan from the Pharmacy.
    goal: Bring Susan from the Pharmacy to the helicopter in the Hospital. Her father will fly it.
    rules: >-
      The helicopter seats four of you, and any of you can start it once Susan is aboard. The first to
      enter the Pharmacy escorts her, for 1 stamina a turn; a trade can pass her on. If her escort dies or
      turns, the nearest living player within 5 cells takes over, or the game ends and any zombie players
      win.
    triumph: Susan is back with her father, and he flies her and her rescuers to safety.
    players: { min: 1, max: 4 }
    waits: 14
    special: susan
    anyoneFlies: true
    faceUp: { heliport: helicopter-4, pier: no-boat, bridge: bridge-destroyed }

  keep-running:
    name: Keep running
    summary: Alone and already bitten. Get out before the fever takes you; medkits buy time.
    goal: Get out before you must show your infected card. Each medkit you use adds a clean card.
    rules: >-
      You start with two clean cards and one infected card, and show one at each marked round. Bites deal
      no more.
    players: { min: 1, max: 1 }
    fever: { clean: 2, spare: 16 }

# What a mission sends the players to fetch. `fetch` and `bring` are the goal before and after it is found.
# `spoilt` and `failed` close a lost game in which it did, or did not, leave the city.
specials:
  civilian:
    name: the civilian
    title: The civilian
    icon: person
    building: pub
    person: true
    leavesFirst: true
    fetch: Find the civilian, then get out together
    bring: Save the civilian
    spoilt: The civilian is out, but nowhere is safe now.
    failed: The civilian never left the city.

  keys:
    name: the boat keys
    title: The boat keys
    icon: house-keys
    building: vet
    guards: 1
    unlocks: pier
    fetch: Find the boat keys, then sail away
    bring: Take the keys to the boat
    spoilt: The Freedom sails with the plague aboard.
    failed: The Freedom never left the Pier.

  susan:
    name: Susan
    title: Susan
    icon: person
    building: pharmacy
    person: true
    unlocks: heliport
    fetch: Find Susan, then fly out with her
    bring: Get Susan to her father
    spoilt: Susan is back with her father, but they are not safe.
    failed: Susan never reached her father.
