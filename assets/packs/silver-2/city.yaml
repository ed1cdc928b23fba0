# In the map, cells stand on every other line and column, with walls and doors between them.
#
#   .  street    *  start    ?  Exploration site    #  blocked    ~  river
#   =  bridge    Y  boat     X  helipad             D  door       | -  wall
#
# Any other letter or digit is the floor of the building that has that mark.
map: city.txt

# The building that the helipad is walled in with.
helipad: hospital

# One with a sign is a named building: Looting cards may give an extra there.
buildings:
  hospital:
    name: Hospital
    mark: H
    boxes: 1
    sign: { icon: health-normal, colour: '#b8271f' }
    floor: tiles
  police:
    name: Police Station
    mark: O
    boxes: 1
    sign: { icon: police-badge, colour: '#3f6a9c' }
    floor: tiles
  gun-shop:
    name: Gun Shop
    mark: G
    boxes: 1
    sign: { icon: pistol-gun, colour: '#b3602a' }
  fire-station:
    name: Fire Station
    mark: F
    boxes: 1
    sign: { icon: fire-extinguisher, colour: '#b8271f' }
    floor: tiles
  hardware:
    name: Hardware Store
    mark: T
    boxes: 1
    sign: { icon: claw-hammer, colour: '#a88434' }
  sports-shop:
    name: Sports Shop
    mark: S
    boxes: 1
    sign: { icon: basketball-ball, colour: '#6c9aa8' }
  pharmacy:
    name: Pharmacy
    mark: P
    boxes: 1
    sign: { icon: pill, colour: '#3f8a70' }
    floor: tiles
  pub:
    name: Pub
    mark: B
    boxes: 1
    sign: { icon: beer-stein, colour: '#7c5a8c' }
  vet:
    name: Vet Clinic
    mark: V
    boxes: 1
    sign: { icon: sitting-dog, colour: '#a88434' }
    floor: tiles
  warehouse:
    name: Warehouse
    mark: W
    boxes: 4
    sign: { icon: forklift, colour: '#b3602a' }
  chapel: { name: Chapel, mark: '1' }
  motel: { name: Motel, mark: '2' }
  laundry: { name: Laundry, mark: '3' }
  diner: { name: Diner, mark: '4' }
  school: { name: School, mark: '5' }
  bakery: { name: Bakery, mark: '6' }
  bank: { name: Bank, mark: '7' }
  barber: { name: Barber, mark: '8' }
  garage: { name: Garage, mark: '9' }
  cinema: { name: Cinema, mark: 'a' }
  boat-yard: { name: Boat Yard, mark: 'b' }
  flats: { name: Flats, mark: 'c' }
  cannery: { name: Cannery, mark: 'd' }

# Each street by its north-west and south-east corners, junctions included. Zombies arrive wherever one
# opens off the side of another. A one-cell niche counts as a street.
streets:
  silver-street: { name: Silver Street, from: A5, to: AD6 }
  main-street: { name: Main Street, from: A12, to: AD13 }
  harbour-road: { name: Harbour Road, from: A19, to: AD20 }
  station-road: { name: Station Road, from: AC1, to: AD6 }
  court-lane: { name: Court Lane, from: R1, to: S6 }
  market-street: { name: Market Street, from: V5, to: W13 }
  mill-street: { name: Mill Street, from: F5, to: G13 }
  toll-street: { name: Toll Street, from: I12, to: J20 }
  dock-street: { name: Dock Street, from: O12, to: P20 }
  crane-street: { name: Crane Street, from: AC12, to: AD20 }
  chapel-alley: { name: Chapel Alley, from: D3, to: D6 }
  nurses-walk: { name: Nurses Walk, from: M1, to: M6 }
  bakers-alley: { name: Bakers Alley, from: L5, to: L13 }
  powder-alley: { name: Powder Alley, from: Q5, to: Q13 }
  school-alley: { name: School Alley, from: AA5, to: AA13 }
  laundry-cut: { name: Laundry Cut, from: L9, to: Q9 }
  diner-cut: { name: Diner Cut, from: V9, to: AA9 }
  kennel-alley: { name: Kennel Alley, from: E12, to: E20 }
  cask-alley: { name: Cask Alley, from: V12, to: V20 }
  fishers-jetty: { name: Fishers Jetty, from: AB19, to: AB22 }
  ambulance-bay: { name: Ambulance Bay, from: H4, to: H6 }
  police-yard: { name: Police Yard, from: X4, to: X6 }
  engine-bay: { name: Engine Bay, from: E10, to: G10 }
  barbers-porch: { name: Barbers Porch, from: U10, to: W10 }
  school-gate: { name: School Gate, from: AA10, to: AB10 }
  stage-door: { name: Stage Door, from: H17, to: J17 }
  loading-bay: { name: Loading Bay, from: S18, to: S20 }

# One is laid face down on each site, and the rest stay in the box.
tokens:
  clear: { count: 3, effect: { kind: clear } }
  blocked: { count: 4, effect: { kind: blocked } }
  horde-2: { count: 2, effect: { kind: horde, zombies: 2 } }
  horde-3: { count: 1, effect: { kind: horde, zombies: 3 } }
  horde-4: { count: 1, effect: { kind: horde, zombies: 4 } }
  horde-5: { count: 1, effect: { kind: horde, zombies: 5 } }

# Of each exit's cards, `dealt` form a stack, of which only the top one counts. `guards`
# appear when it is seen to be open, or when the building of the helipad is opened: so many with one,
# two, three and four players alive. They are fewer for a party, since zombies act after every turn.
exits:
  heliport:
    dealt: 1
    guards: [16, 5, 3, 2]
    cards:
      helicopter-4: { name: a helicopter with 4 seats, seats: 4 }
      helicopter-2: { name: a helicopter with 2 seats, seats: 2 }
      no-helicopter: { name: an empty helipad, seats: 0 }
  pier:
    dealt: 3
    guards: [12, 10, 9, 8]
    cards:
      boat-4: { name: a boat with 4 seats, seats: 4 }
      boat-2: { name: a boat with 2 seats, seats: 2, count: 2 }
      no-boat: { name: an empty mooring, seats: 0 }
  bridge:
    dealt: 2
    guards: [13, 8, 7, 6]
    cards:
      bridge-standing: { name: the bridge still standing, standing: true, count: 3 }
      bridge-destroyed: { name: the bridge destroyed, standing: false }
