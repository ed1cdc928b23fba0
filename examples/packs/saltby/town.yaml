town: Saltby Sands

# The cards of zeds-1 call the roads forest, mountain, highway and suburbs. Keeping those ids keeps
# the cards working, and all the rest is free to change.
#
# The Pier is short, so its Zeds come early. The Marsh is long, and so is the walk for its Refugees.
roads:
  forest: { name: Marsh, letter: m, length: 9, landmark: m4 }
  mountain: { name: Cliffs, letter: c, length: 8, landmark: c5 }
  highway: { name: Pier, letter: p, length: 7, landmark: p3 }
  suburbs: { name: Dunes, letter: d, length: 8, landmark: d4 }

# !replace clears away the old places, which would otherwise be mixed in with these.
# Space 1 of each road must be `town`, and each road needs a `village`.
places: !replace
  m1: { name: Eel Lane, ground: town }
  m4: { name: Oyster Beds, ground: farm, the: true } # a farm is the place to forage for Supplies
  m6: { name: Samphire, ground: village }

  c1: { name: Chapel Steps, ground: town }
  c3: { name: Lighthouse, ground: landmark, the: true }
  c5: { name: Old Fort, ground: mine, the: true } # and a mine for Ammo
  c6: { name: Gull End, ground: village }

  p1: { name: Promenade, ground: town, the: true }
  p3: { name: Pump House, ground: landmark, the: true }
  p5: { name: Houseboats, ground: village, the: true }

  d1: { name: Shell Street, ground: town }
  d2: { name: Sea Wall, ground: landmark, the: true }
  d4: { name: Aquarium, ground: landmark, the: true }
  d5: { name: Marram, ground: village }
  d6: { name: Sunny Chalets, ground: village }
