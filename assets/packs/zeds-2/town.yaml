town: Farmingdale

# Each road runs from space 1, next to the Town Centre, out to its Start, which is its last space.
# A space goes by the road’s letter and its number. `landmark` is where the Final Component may turn up.
roads:
  forest: { name: Forest, letter: f, length: 8, landmark: f4 }
  mountain: { name: Mountain, letter: m, length: 8, landmark: m2 }
  highway: { name: Highway, letter: h, length: 8, landmark: h2 }
  suburbs: { name: Suburbs, letter: s, length: 8, landmark: s3 }

# The named spaces, which give cover and can fall into Chaos. All others are clear.
# Space 1 of each road is `town`, and each road needs a `village`. With `the`, sentences say “the Farm”.
places:
  f1: { name: Mill Street, ground: town }
  f4: { name: Farm, ground: farm, the: true }
  f5: { name: St. Thomas, ground: village }
  m1: { name: Hill Street, ground: town }
  m2: { name: Mine, ground: mine, the: true }
  m4: { name: Gap, ground: landmark, the: true }
  m6: { name: Lefty’s Pass, ground: village }
  h1: { name: Main Street, ground: town }
  h2: { name: Nuclear Plant, ground: landmark, the: true }
  h6: { name: Ingeburg, ground: village }
  s1: { name: Elm Street, ground: town }
  s2: { name: Bridge, ground: landmark, the: true }
  s3: { name: University, ground: landmark, the: true }
  s4: { name: Beauxville, ground: village }
  s6: { name: East Irek, ground: village }
