# A whole new cast. `strength` is full, then reduced. The first Hero is recommended to new players.
# Some abilities, such as tough, leadership and decoy, may belong to one Hero only.
heroes: !replace
  bryony:
    name: Coxswain Bryony
    short: Bryony
    role: Has been out in worse, and can hold a road alone
    icon: life-buoy
    pronoun: she
    strength: [5, 3]
    abilities: [tough, leadership, long-range]
  tam:
    name: Tam the Lifeguard
    short: Tam
    role: First to any trouble, with a free Action every turn
    icon: whistle
    pronoun: they
    strength: [4, 2]
    abilities: [initiative, fast, eagle-scout]
  dot:
    name: Hoopla Dot
    short: Dot
    role: Runs the rifle range, and owns the one gun that shoots straight
    icon: crosshair
    pronoun: she
    strength: [4, 2]
    abilities: [sniper, hand-loads]
  osei:
    name: Harbourmaster Osei
    short: Osei
    role: Brings Refugees in and keeps the town shipshape
    icon: anchor
    pronoun: he
    strength: [2, 1]
    abilities: [traffic-control, citadel, speech]
  wren:
    name: Doctor Wren
    short: Wren
    role: Came for the crabs, and stayed for the cure
    icon: microscope
    pronoun: she
    strength: [2, 1]
    abilities: [science, virologist, surgeon, first-aid] # the middle two need science
  barnacle:
    name: Barnacle
    short: Barnacle
    role: A beach donkey whom no Zed can resist or catch
    icon: donkey
    pronoun: he
    strength: [2, 2]
    hits: 1
    abilities: [stealth, nose, decoy]

# One starts in each village and the rest in the Town Centre. Names are plural, without "the".
civilians: !replace
  trawlermen: { name: Trawlermen, strength: [4, 2] }
  landladies: { name: Landladies, strength: [3, 2] }
  fowlers: { name: Fowlers, strength: [3, 2] }
  rowers: { name: Rowers, strength: [3, 1] }
  shrimpers: { name: Shrimpers, strength: [3, 1] }
  buskers: { name: Buskers, strength: [2, 1] }
  twitchers: { name: Twitchers, strength: [2, 1] }

# A name of more than 12 letters needs a `short` one for its counter.
zeds: !replace
  paddlers: { name: Zed Paddlers, short: Paddlers, strength: [2, 1] }
  bathers: { name: Zed Bathers, short: Bathers, strength: [3, 2] }
  trippers: { name: Zed Trippers, short: Trippers, strength: [4, 2] }
  anglers: { name: Zed Anglers, short: Anglers, strength: [4, 2] }
  campers: { name: Zed Campers, short: Campers, strength: [4, 3] }
  waiters: { name: Zed Waiters, short: Waiters, strength: [5, 2] }
  surfers: { name: Zed Surfers, short: Surfers, strength: [5, 3] }
  bandsmen: { name: Zed Bandsmen, short: Bandsmen, strength: [5, 3] }
  divers: { name: Zed Divers, short: Divers, strength: [6, 3] }
  dockers: { name: Zed Dockers, short: Dockers, strength: [6, 4] }
  stokers: { name: Zed Stokers, short: Stokers, strength: [7, 4] }
  bouncers: { name: Zed Bouncers, short: Bouncers, strength: [8, 4] }
