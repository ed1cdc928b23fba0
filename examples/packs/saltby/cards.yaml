events:
  # These six cards of zeds-1 name a space, so they must follow the new map. Each keeps the rows that
  # are not given here. A list is never merged, so `effects` is written out whole.
  harvest:
    name: Low Water
    story: There is an R in the month, and nobody left to sell them to.
    icon: oyster
    effects:
      - kind: holding # if the space is free of Zeds and Chaos
        at: m4
        effects:
          - { kind: change, stock: supplies, by: 4 }
        otherwise:
          - { kind: change, stock: supplies, by: 1 }

  blasting-shed:
    name: The Noon Gun
    story: For the first time in a century, somebody puts a ball in it.
    icon: cannon
    effects:
      - kind: holding
        at: c5
        effects:
          - { kind: change, stock: ammo, by: 3 }
          - { kind: on, where: mountain, effects: [{ kind: strike, hits: 2 }] } # the Cliffs, by their id

  thesis:
    name: Tank Nine
    story: The lobsters caught it weeks ago. The lobsters got better.
    icon: crab-claw
    effects:
      - kind: holding
        at: d4
        effects:
          - { kind: change, stock: research, by: 1 }
        otherwise:
          - { kind: modify, what: science, by: 1 }

  meltdown:
    name: The Drains Back Up
    story: While the pumps run, nobody need think about what is in the water.
    icon: valve
    effects:
      - kind: holding
        at: p3
        effects:
          - { kind: change, stock: actions, by: 1 }
        otherwise:
          - { kind: change, stock: infection, by: 3 }

  rush-hour:
    name: Bank Holiday
    story: They come every year, and see no reason to stop.
    icon: beach-bag
    effects:
      - { kind: on, where: suburbs, effects: [{ kind: rise, at: start }] }
      - { kind: holding, at: d2, otherwise: [{ kind: change, stock: supplies, by: -2 }] }

  rockslide:
    name: The Lamp Is Lit
    story: They follow the beam, whichever way it is pointed.
    icon: lighthouse
    effects:
      - kind: holding
        at: c3
        effects:
          - { kind: on, where: mountain, effects: [{ kind: repel }] }
        otherwise:
          - { kind: on, where: mountain, effects: [{ kind: advance }] }

  # These change only their words.
  fog: { name: Sea Fret }
  rats: { name: Gulls in the Store, icon: seagull }

  # New cards join those from which the deck is dealt, so they do not make the game longer.
  spring-tide:
    name: Spring Tide
    story: The sea clears the Marsh, and leaves what it took at the end of the Pier.
    icon: big-wave
    mood: mixed
    refugees: 1 # one group moves
    outbreak: 8 # at this Infection or more
    moves: [mountain, suburbs]
    arrivals: [highway]
    actions: 3
    when: zeds # the effects come just before the Zeds move
    effects:
      - { kind: on, where: forest, effects: [{ kind: strike, hits: 2 }, { kind: repel }] }

  wreck:
    name: A Wreck on the Bar
    story: Her hold is full of tins. Something is knocking on the hatch.
    icon: ship-wreck
    mood: mixed
    refugees: 1
    eat: 5
    moves: [forest, highway]
    actions: 3
    when: supplies
    effects:
      - kind: choose
        options:
          row-out:
            name: Row out
            effects:
              - { kind: change, stock: supplies, by: 4 }
              - { kind: change, stock: infection, by: 2 }
          let-her-sink: { name: Let her sink } # an option may do nothing

# The one Fate card that names the old town.
fate:
  coffee:
    name: Frying Tonight
    story: The last hot chips in Saltby.
    icon: french-fries
