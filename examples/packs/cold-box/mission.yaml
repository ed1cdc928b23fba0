# !replace drops the missions of silver-1, so that this one is the default.
# Take that word away to offer it after them instead.
missions: !replace
  cold-box:
    name: The cold box
    summary: Break into the Bank, take the serum and get it over the river.
    goal: Take the serum from the Bank to the boat or the bridge. Anyone who leaves before it loses.
    # This text only tells the players. The keys below it are what make it so.
    rules: >-
      You start in the Fire Station and the Diner, on either side of the Bank. Two zombies guard the
      serum, and the first to enter takes it. The helicopter has gone. A four-seat boat is at the Pier
      for now, but it may not stay. Nobody has seen the bridge since Tuesday.
    triumph: The box is still cold when it reaches the far bank. By spring there is enough for everyone.
    players: { min: 1, max: 4 }
    special: serum
    start: { kind: buildings, buildings: [fire-station, diner] }
    # The bridge is left out, so it stays face down: the shorter run, but a gamble.
    faceUp: { heliport: no-helicopter, pier: boat-4 }
    # With no helicopter there is no work for the Pilot. The Courier is in extras.yaml.
    cast: [courier, doctor, soldier, thug, athlete]
    # On top of what they always carry.
    gear: { doctor: [gun, ammo], athlete: [crowbar] }

specials:
  serum:
    name: the serum
    title: The serum
    icon: round-bottom-flask
    building: bank
    guards: 2 # the first figure to change for an easier or a harder game
    leavesFirst: true # without this, everyone could ignore the serum and run
    # The goal before and after it is found.
    fetch: Take the serum from the Bank
    bring: Get the serum over the river
    # The last line of a lost game in which it did, or did not, get out.
    spoilt: The serum crosses the river. So does the plague.
    failed: Somewhere under the rubble, a small white box is slowly getting warm.
