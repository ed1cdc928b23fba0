# A Fate card names a road (`where`) for whatever drew it. Then, by its `timing`:
#   now        its effects happen, on that road
#   actions    it is held, and played for its effects between Actions
#   lost-fight, outbreak, breach, fatal-hit
#              it is held, and undoes that moment once; it has no effects
fate:
  stench:
    name: Zeds Mutate a Supertoxic Stench
    story: Birds drop out of the sky ahead of them.
    icon: poison-cloud
    where: highway
    timing: now
    effects:
      - { kind: mutate, trait: stench }

  scent:
    name: Fresh Scent
    story: Somebody hung their washing out.
    icon: nose-side
    where: forest
    timing: now
    effects:
      - { kind: advance }

  downhill:
    name: Downhill All the Way
    story: They have discovered momentum.
    icon: sprint
    where: mountain
    timing: now
    effects:
      - { kind: mutate, trait: fast }
      - { kind: change, stock: infection, by: 1 }

  leader:
    name: One Walks in Front
    story: The others have begun to wait for it.
    icon: crowned-skull
    where: suburbs
    timing: now
    effects:
      - { kind: mutate, trait: smart }
      - { kind: mend }

  more:
    name: More Behind Them
    story: The quiet road was only quiet because it is long.
    icon: raise-zombie
    where: weakest
    timing: now
    effects:
      - { kind: rise, at: start }

  crossfire:
    name: Friendly Fire
    story: He did shout. Everyone agrees that he shouted.
    icon: gunshot
    where: strongest
    timing: now
    effects:
      - { kind: wound, hits: 1 }
      - { kind: change, stock: ammo, by: -1 }

  well:
    name: The Poisoned Well
    story: So that is where the postman got to.
    icon: well
    where: forest
    timing: now
    effects:
      - { kind: change, stock: infection, by: 2 }
      - { kind: change, stock: supplies, by: -1 }

  panic:
    name: Panic
    story: A rumour gets to town before the Zeds do.
    icon: screaming
    where: chosen
    timing: now
    effects:
      - { kind: change, stock: actions, by: -1 }
      - { kind: collapse }

  samples:
    name: Spoiled Samples
    story: Someone needed the fridge for milk.
    icon: test-tubes
    where: mountain
    timing: now
    effects:
      - kind: roll
        from: 3
        effects:
          - { kind: change, stock: infection, by: 1 }
        otherwise:
          - { kind: change, stock: research, by: -1 }

  tanker:
    name: The Burning Tanker
    story: It lights the way for them, and bakes them hard.
    icon: burning-embers
    where: highway
    timing: now
    effects:
      - { kind: riot }
      - { kind: mutate, trait: armoured }

  second-wind:
    name: Second Wind
    story: Not today.
    icon: muscle-up
    where: forest
    timing: lost-fight

  screening:
    name: Door-to-Door Checks
    story: Sleeves up, please. Both of them.
    icon: magnifying-glass
    where: suburbs
    timing: outbreak

  last-ditch:
    name: The Last Ditch
    story: The whole town, one rope and a bus on its side.
    icon: barbed-wire
    where: strongest
    timing: breach

  hip-flask:
    name: The Hip Flask
    story: There is a tooth mark in it that you can show your grandchildren.
    icon: square-bottle
    where: mountain
    timing: fatal-hit

  coffee:
    name: Real Coffee
    story: The last jar in Farmingdale.
    icon: coffee-cup
    where: highway
    timing: actions
    effects:
      - { kind: change, stock: actions, by: 2 }

  petrol:
    name: Petrol and Rags
    story: The wine was not worth drinking anyway.
    icon: molotov
    where: suburbs
    timing: actions
    effects:
      - kind: on
        where: chosen
        effects:
          - { kind: strike, hits: 3 }

  hose:
    name: The Fire Hose
    story: It does them no harm, but it does it a long way off.
    icon: water-splash
    where: weakest
    timing: actions
    effects:
      - kind: on
        where: chosen
        effects:
          - { kind: repel }

  old-friend:
    name: An Old Friend
    story: You had given them up for dead, or worse.
    icon: shaking-hands
    where: chosen
    timing: actions
    effects:
      - { kind: hero }

  medical-bag:
    name: The Vet’s Bag
    story: The doses are for horses. Halve them.
    icon: first-aid-kit
    where: highway
    timing: actions
    effects:
      - { kind: patch, count: 2 }

  bunker:
    name: Grandad’s Bunker
    story: They all laughed at him.
    icon: bunker
    where: chosen
    timing: actions
    effects:
      - { kind: change, stock: supplies, by: 2 }
      - { kind: change, stock: ammo, by: 3 }
