# The Event deck, top stack first. Each stack is shuffled from so many cards of each sort, taken by lot.
# The National Guard is shuffled into the last.
stacks:
  - { ordinary: 16, brains: 2, special: 2 }
  - { ordinary: 16, brains: 2, special: 2 }
  - { ordinary: 7 }

# A card’s rows, in the order of a turn. A row that is left out does nothing.
#   refugees   how many groups move
#   outbreak   the Infection that sets one off
#   eat        a Supply is eaten `always`, or with so many full-strength Civilians
#   moves      the roads whose Zeds advance; name one twice for two steps
#   arrivals   the roads that then get new Zeds at their Start
#   actions    how many the players get
# Its `effects` happen just before the phase that `when` names. `mood` only colours the card.
events:
  pantry:
    name: The Church Pantry
    story: Forty years of harvest festivals, and nobody ever ate the tins.
    icon: canned-fish
    mood: kind
    refugees: 1
    outbreak: 9
    moves: [forest, highway]
    actions: 3
    when: supplies
    effects:
      - { kind: change, stock: supplies, by: 3 }

  gun-club:
    name: The Gun Club Cellar
    story: It is just over the river, and the key is under a plaster duck.
    icon: ammo-box
    mood: kind
    refugees: 1
    eat: 5
    moves: [mountain, suburbs]
    arrivals: [forest]
    actions: 3
    when: actions
    effects:
      - kind: holding
        at: s2
        effects:
          - { kind: change, stock: ammo, by: 5 }
        otherwise:
          - { kind: change, stock: ammo, by: 2 }

  harvest:
    name: Late Harvest
    story: The potatoes do not know that the world has ended.
    icon: wheat
    mood: kind
    outbreak: 8
    eat: always
    moves: [mountain, highway]
    actions: 3
    when: supplies
    effects:
      - kind: holding
        at: f4
        effects:
          - { kind: change, stock: supplies, by: 4 }
        otherwise:
          - { kind: change, stock: supplies, by: 1 }

  blasting-shed:
    name: The Blasting Shed
    story: The foreman has been waiting all his life for this.
    icon: dynamite
    mood: kind
    refugees: 1
    outbreak: 9
    eat: 4
    moves: [forest, suburbs]
    arrivals: [highway]
    actions: 2
    when: actions
    effects:
      - kind: holding
        at: m2
        effects:
          - { kind: change, stock: ammo, by: 3 }
          - kind: on
            where: mountain
            effects:
              - { kind: strike, hits: 2 }

  thesis:
    name: An Unread Thesis
    story: Chapter four describes all of this. It was marked down for being far-fetched.
    icon: book-cover
    mood: kind
    refugees: 2
    eat: 6
    moves: [highway, mountain]
    actions: 3
    when: actions
    effects:
      - kind: holding
        at: s3
        effects:
          - { kind: change, stock: research, by: 1 }
        otherwise:
          - { kind: modify, what: science, by: 1 }

  full-moon:
    name: Full Moon
    story: Every shape on the road has a silver edge.
    icon: moon
    mood: kind
    refugees: 1
    outbreak: 7
    moves: [forest, mountain, suburbs]
    actions: 4
    when: actions
    effects:
      - { kind: modify, what: gunfire, by: 1 }
      - { kind: change, stock: ammo, by: 1 }

  blood-drive:
    name: Blood Drive
    story: The queue goes round the campus. There is one biscuit.
    icon: blood
    mood: kind
    eat: always
    moves: [suburbs, highway]
    arrivals: [forest]
    actions: 3
    when: outbreak
    effects:
      - kind: holding
        at: s3
        effects:
          - { kind: change, stock: infection, by: -4 }
          - { kind: discharge, count: 2 }
        otherwise:
          - { kind: change, stock: infection, by: -1 }

  crop-duster:
    name: The Crop Duster
    story: One tank of fuel, one drum of something banned.
    icon: biplane
    mood: kind
    refugees: 1
    outbreak: 9
    eat: 5
    moves: [forest, forest, highway]
    actions: 2
    when: actions
    effects:
      - kind: on
        where: chosen
        effects:
          - { kind: strike, hits: 3 }

  school-bus:
    name: The School Bus
    story: Mrs Abbott has never missed a stop and will not start now.
    icon: bus
    mood: kind
    refugees: 1
    eat: 4
    moves: [mountain, suburbs]
    actions: 3
    when: actions
    effects:
      - { kind: hurry, count: 2 }
      - { kind: modify, what: pace, by: 1 }

  sandbags:
    name: Sandbag Sunday
    story: The sermon is short and everyone is handed a shovel.
    icon: stone-wall
    mood: kind
    outbreak: 9
    eat: always
    moves: [highway, forest]
    arrivals: [mountain]
    actions: 3
    when: zeds
    effects:
      - kind: on
        where: chosen
        effects:
          - { kind: fortify }

  meeting:
    name: Town Meeting
    story: For once, nobody brings up parking.
    icon: public-speaker
    mood: kind
    refugees: 2
    outbreak: 8
    eat: 5
    moves: [suburbs, mountain]
    actions: 2
    when: actions
    effects:
      - kind: choose
        options:
          volunteer:
            name: Volunteer
            effects:
              - { kind: change, stock: actions, by: 2 }
          rest:
            name: Rest
            effects:
              - { kind: patch, count: 2 }
          patrol:
            name: Patrol
            effects:
              - kind: on
                where: chosen
                effects:
                  - { kind: calm }

  pedlar:
    name: The Pedlar
    story: He has a trolley, a price list and no questions.
    icon: shopping-cart
    mood: mixed
    refugees: 1
    eat: 6
    moves: [forest, suburbs]
    actions: 3
    when: actions
    effects:
      - kind: choose
        options:
          buy-bullets:
            name: Buy bullets
            effects:
              - { kind: change, stock: supplies, by: -2 }
              - { kind: change, stock: ammo, by: 4 }
          buy-food:
            name: Buy food
            effects:
              - { kind: change, stock: ammo, by: -2 }
              - { kind: change, stock: supplies, by: 4 }
          send-him-off:
            name: Send him off

  siren:
    name: The Old Siren
    story: It empties a village. It also tells every dead ear where the town is.
    icon: siren
    mood: mixed
    moves: [highway, mountain]
    arrivals: [suburbs]
    actions: 3
    when: refugees
    effects:
      - kind: on
        where: fate
        effects:
          - { kind: evacuate }

  quarantine:
    name: Quarantine
    story: Someone has to stand at the door and say no to their neighbours.
    icon: biohazard
    mood: mixed
    refugees: 1
    outbreak: 8
    eat: 4
    moves: [forest, highway]
    actions: 3
    when: outbreak
    effects:
      - kind: choose
        options:
          enforce:
            name: Enforce
            effects:
              - { kind: change, stock: infection, by: -3 }
              - { kind: change, stock: actions, by: -1 }
          relent:
            name: Relent
            effects:
              - { kind: change, stock: infection, by: 1 }
              - { kind: change, stock: actions, by: 1 }

  parachute:
    name: A Parachute
    story: The crate comes down slowly, in full view of everything.
    icon: parachute
    mood: mixed
    refugees: 1
    eat: always
    moves: [mountain, suburbs]
    actions: 3
    when: supplies
    effects:
      - kind: roll
        from: 3
        effects:
          - { kind: change, stock: supplies, by: 2 }
          - { kind: change, stock: ammo, by: 2 }
        otherwise:
          - kind: on
            where: fate
            effects:
              - { kind: rise, at: village }

  frost:
    name: Hard Frost
    story: Dead joints stiffen. So do live ones.
    icon: snowflake-1
    mood: mixed
    outbreak: 9
    eat: always
    moves: [suburbs, forest]
    actions: 4
    when: zeds
    effects:
      - { kind: modify, what: melee, by: 1 }
      - { kind: modify, what: pace, by: -1 }

  power-cut:
    name: Power Cut
    story: The street lamps flicker. Somebody at the Plant knows which fuse it is.
    icon: light-bulb
    mood: cruel
    refugees: 1
    outbreak: 8
    eat: 5
    moves: [forest, mountain, highway]
    actions: 3
    when: zeds
    effects:
      - kind: holding
        at: h2
        effects:
          - { kind: change, stock: actions, by: 1 }
        otherwise:
          - { kind: condition, condition: exposed }

  fog:
    name: River Fog
    story: You can hear them perfectly well.
    icon: fog
    mood: cruel
    refugees: 2
    outbreak: 7
    moves: [suburbs, suburbs, highway]
    arrivals: [forest]
    actions: 3
    when: actions
    effects:
      - { kind: modify, what: gunfire, by: -2 }

  rats:
    name: Rats in the Store
    story: They, at least, are having a good year.
    icon: rat
    mood: cruel
    refugees: 1
    outbreak: 9
    moves: [mountain, forest]
    actions: 4
    when: supplies
    effects:
      - kind: holding
        at: f4
        otherwise:
          - { kind: change, stock: supplies, by: -2 }

  damp:
    name: Damp Cartridges
    story: Click. Click. The only dry powder is down the Mine.
    icon: bullets
    mood: cruel
    refugees: 1
    eat: 4
    moves: [highway, suburbs]
    arrivals: [mountain]
    actions: 4
    when: actions
    effects:
      - kind: holding
        at: m2
        otherwise:
          - { kind: change, stock: ammo, by: -2 }

  hidden-bite:
    name: Only a Scratch
    story: He keeps his sleeve rolled down and says he is fine.
    icon: bleeding-wound
    mood: cruel
    outbreak: 9
    eat: 5
    moves: [forest, mountain]
    actions: 3
    when: outbreak
    effects:
      - { kind: change, stock: infection, by: 3 }

  lab-fire:
    name: Fire in the Lab
    story: The burner was left on. The notes were left next to it.
    icon: fire
    mood: cruel
    refugees: 1
    outbreak: 8
    eat: 6
    moves: [highway, highway, mountain]
    actions: 3
    when: actions
    effects:
      - kind: roll
        from: 4
        effects:
          - { kind: change, stock: supplies, by: -1 }
        otherwise:
          - { kind: change, stock: research, by: -1 }

  churchyard:
    name: The Churchyard Stirs
    story: The grass over the newest graves is moving.
    icon: hasty-grave
    mood: cruel
    refugees: 2
    eat: 4
    moves: [suburbs, forest]
    actions: 3
    when: outbreak
    effects:
      - kind: on
        where: fate
        effects:
          - { kind: rise, at: village }

  ditch:
    name: Something in the Ditch
    story: It had been lying still for three days.
    icon: grab
    mood: cruel
    refugees: 1
    eat: 5
    moves: [mountain, highway]
    arrivals: [highway]
    actions: 3
    when: zeds
    effects:
      - kind: on
        where: fate
        effects:
          - { kind: wound, hits: 1 }

  runners:
    name: The Running Club
    story: They have kept up their training.
    icon: sprint
    mood: cruel
    refugees: 1
    eat: always
    moves: [forest, suburbs]
    arrivals: [highway]
    actions: 3
    when: zeds
    effects:
      - kind: on
        where: fate
        effects:
          - { kind: mutate, trait: fast }

  door-handles:
    name: Door Handles
    story: One of them has stopped pushing and started turning.
    icon: brain
    mood: cruel
    outbreak: 7
    eat: 4
    moves: [highway, suburbs]
    actions: 3
    when: zeds
    effects:
      - kind: on
        where: strongest
        effects:
          - { kind: mutate, trait: smart }

  car-alarm:
    name: Car Alarm
    story: It was always the same car, even before.
    icon: city-car
    mood: cruel
    refugees: 2
    eat: 6
    moves: [mountain, forest]
    arrivals: [suburbs]
    actions: 4
    when: zeds
    effects:
      - kind: on
        where: fate
        effects:
          - { kind: advance }

  meltdown:
    name: Warning Lights
    story: Somebody has to press the green button every morning.
    icon: radioactive
    mood: cruel
    refugees: 1
    outbreak: 9
    eat: 5
    moves: [highway, highway, forest]
    actions: 3
    when: outbreak
    effects:
      - kind: holding
        at: h2
        effects:
          - { kind: change, stock: actions, by: 1 }
        otherwise:
          - { kind: change, stock: infection, by: 3 }
          - kind: on
            where: highway
            effects:
              - { kind: mend }

  rush-hour:
    name: Rush Hour
    story: Out of habit, the suburbs set off for work.
    icon: traffic-lights-red
    mood: cruel
    refugees: 1
    outbreak: 8
    moves: [suburbs, suburbs, mountain]
    actions: 3
    when: zeds
    effects:
      - kind: on
        where: suburbs
        effects:
          - { kind: rise, at: start }
      - kind: holding
        at: s2
        otherwise:
          - { kind: change, stock: supplies, by: -2 }

  looters:
    name: Looters
    story: They took the televisions. There is nothing on.
    icon: shattered-glass
    mood: cruel
    refugees: 1
    moves: [forest, highway]
    actions: 3
    when: supplies
    effects:
      - { kind: change, stock: supplies, by: -1 }
      - kind: on
        where: fate
        effects:
          - { kind: riot }

  gale:
    name: Gale
    story: By morning the defences are in the next county.
    icon: windsock
    mood: cruel
    outbreak: 9
    eat: 4
    moves: [mountain, mountain, suburbs]
    arrivals: [forest]
    actions: 4
    when: zeds
    effects:
      - kind: on
        where: every
        effects:
          - { kind: collapse }

  stragglers:
    name: Stragglers
    story: They stopped to go back for the cat.
    icon: footsteps
    mood: cruel
    refugees: 2
    eat: 5
    moves: [highway, forest]
    actions: 3
    when: refugees
    effects:
      - kind: on
        where: fate
        effects:
          - { kind: maul }

  cloudburst:
    name: Cloudburst
    story: Nobody can see the end of their own barrel.
    icon: raining
    mood: cruel
    outbreak: 7
    eat: 6
    moves: [mountain, suburbs]
    arrivals: [mountain]
    actions: 4
    when: actions
    effects:
      - { kind: condition, condition: no-gunfire }

  no-sleep:
    name: Third Night Awake
    story: Someone swings at a coat stand, and misses.
    icon: tired-eye
    mood: cruel
    refugees: 1
    outbreak: 5
    eat: always
    moves: [forest, suburbs, highway]
    actions: 2
    when: zeds
    effects:
      - { kind: modify, what: melee, by: -1 }

  bare-shelves:
    name: Bare Shelves
    story: Even the tinned prunes have gone.
    icon: cobweb
    mood: cruel
    refugees: 1
    outbreak: 8
    eat: always
    moves: [forest, forest, mountain]
    arrivals: [suburbs]
    actions: 3
    when: actions
    effects:
      - { kind: modify, what: forage, by: -2 }

  cattle:
    name: The Cattle Lorry
    story: It overturned at noon. By dusk they had all eaten.
    icon: cow
    mood: cruel
    refugees: 2
    outbreak: 5
    eat: 4
    moves: [highway, mountain]
    actions: 3
    when: zeds
    effects:
      - kind: on
        where: strongest
        effects:
          - { kind: mend }

  rockslide:
    name: Rockslide
    story: Whoever holds the Gap decides which way it falls.
    icon: falling-rocks
    mood: cruel
    refugees: 1
    outbreak: 9
    eat: 5
    moves: [suburbs, forest]
    actions: 3
    when: zeds
    effects:
      - kind: holding
        at: m4
        effects:
          - kind: on
            where: mountain
            effects:
              - { kind: repel }
        otherwise:
          - kind: on
            where: mountain
            effects:
              - { kind: advance }

  fever:
    name: Fever in the Ward
    story: The nurses are coughing, and the boiler needs power.
    icon: thermometer-hot
    mood: cruel
    refugees: 1
    outbreak: 5
    eat: 6
    moves: [mountain, highway, suburbs]
    actions: 3
    when: outbreak
    effects:
      - kind: holding
        at: h2
        effects:
          - { kind: change, stock: infection, by: -1 }
        otherwise:
          - { kind: change, stock: infection, by: 2 }
          - { kind: modify, what: science, by: -1 }

  riot-squad:
    name: The Riot Squad
    story: Help was sent after all. This is what is left of it.
    icon: riot-shield
    mood: cruel
    refugees: 1
    outbreak: 9
    eat: 4
    moves: [highway, suburbs]
    actions: 3
    when: zeds
    effects:
      - kind: on
        where: weakest
        effects:
          - { kind: rise, at: start }
          - { kind: mutate, trait: armoured }

  brains-1:
    name: Brains!
    story: One of them lifts its head and moans. Then they all do.
    icon: brain
    sort: brains
    mood: cruel
    moves: [forest, mountain, highway, suburbs]
    actions: 0
    when: zeds
    effects:
      - { kind: muster }
      - { kind: condition, condition: frenzy }

  brains-2:
    name: Brains!
    story: The wind turns, and carries the smell of the town up every road.
    icon: brain
    sort: brains
    mood: cruel
    moves: [forest, mountain, highway, suburbs]
    actions: 0
    when: zeds
    effects:
      - { kind: muster }
      - { kind: condition, condition: frenzy }

  brains-3:
    name: Brains!
    story: The dogs stop barking, all at once.
    icon: brain
    sort: brains
    mood: cruel
    moves: [forest, mountain, highway, suburbs]
    actions: 0
    when: zeds
    effects:
      - { kind: muster }
      - { kind: condition, condition: frenzy }

  brains-4:
    name: Brains!
    story: They have been patient for as long as they can.
    icon: brain
    sort: brains
    mood: cruel
    moves: [forest, mountain, highway, suburbs]
    actions: 0
    when: zeds
    effects:
      - { kind: muster }
      - { kind: condition, condition: frenzy }

  raiders:
    name: Raiders
    story: Engines on the wind. These ones are alive, and that is no comfort.
    icon: bandit
    sort: special
    mood: mixed
    refugees: 1
    eat: 5
    moves: [forest, suburbs]
    actions: 3
    when: outbreak
    effects:
      - kind: on
        where: fate
        effects:
          - { kind: raiders }

  mob:
    name: Unidentified Mob
    story: A crowd on the skyline, limping. That could mean either.
    icon: three-friends
    sort: special
    mood: mixed
    refugees: 1
    eat: 4
    moves: [mountain, highway]
    actions: 3
    when: actions
    effects:
      - kind: on
        where: fate
        effects:
          - kind: roll
            from: 3
            effects:
              - { kind: vips }
            otherwise:
              - { kind: rise, at: start }
              - { kind: rise, at: start }

  stranger:
    name: Out of the Smoke
    story: Someone walks in from the east and asks where they are needed.
    icon: walk
    sort: special
    mood: mixed
    refugees: 1
    outbreak: 8
    eat: always
    moves: [forest, mountain, highway]
    actions: 3
    when: actions
    effects:
      - { kind: hero }

  air-strike:
    name: Air Strike
    story: The pilot has one pass and a map from 1974.
    icon: jet-fighter
    sort: special
    mood: mixed
    refugees: 2
    outbreak: 9
    eat: 5
    moves: [suburbs, highway, forest]
    actions: 2
    when: actions
    effects:
      - kind: on
        where: strongest
        effects:
          - { kind: strike, hits: 4 }
          - { kind: riot }

  guard:
    name: National Guard Arrives!
    story: Headlights, in a long straight line.
    icon: tank
    sort: guard
    mood: kind
    actions: 0
    when: refugees
    effects:
      - { kind: relief }

# What the VIP Survivors offer when they reach the camp. The players pick one.
vips:
  technician:
    name: Technician
    effects:
      - { kind: change, stock: research, by: 1 }
  vaccinator:
    name: Vaccinator
    effects:
      - { kind: change, stock: infection, by: -3 }
  paramedic:
    name: Paramedic
    effects:
      - { kind: discharge, count: 2 }
  gatherer:
    name: Gatherer
    effects:
      - { kind: change, stock: supplies, by: 4 }
      - { kind: change, stock: ammo, by: 2 }
