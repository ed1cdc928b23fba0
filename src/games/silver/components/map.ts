/**
 * Silver City, 30 cells by 22. The layout is ours.
 *
 *     .  street      *  start        ?  Exploration site   #  blocked   ~  river
 *     =  bridge      Y  boat         X  helipad            D  door      | -  wall
 *
 * Any other letter or digit is the floor of the building that has that mark below.
 */
export const CITY_MAP = `
1 1 1|H H H H H H X H H|.|T T T T|. .|O O O O O|2 2 2 2|* *
     +                 + +       +   +         +       +
1 1 1|H H H H H H H H H|.DT T T T|. .DO O O O O|2 2 2 2|* *
     +-+               + +       +   +         +       +
1 1 1|.|H H H H H H H H|.|T T T T|. .|O O O O O|2 2 2 2|. .
     + +     +-+       + +       +   +       +-+       +
1 1 1|.DH H H|.|H H H H|.|T T T T|. .|O O O O|.|2 2 2 2|. .
-+D+-+ +-+-+-+ +-+-+D+-+ +-+-+D+-+   +-+-+D+-+ +-+-+D+-+
. . . . . . . . . . . . . # # . . . . . . . . . . . . . . .

. . . . . . . . . . . . . . # . . . . . . . . . . . . . . .
-+-+D+-+-+   +-+D+-+-+ +-+-+-+-+ +-+D+-+-+   +-+D+-+ +-+D+-
F F F F F|. .|S S S S|.|3 3 3 3|.|G G G G|. .|4 4 4|.|5 5 5
         +   +       + +       + +       +   +     + +
F F F F F|. .|S S S SD.|3 3 3 3|.DG G G G|? ?|4 4 4|.|5 5 5
         +   +       + +-+-+-+D+ +       +   +-+-+-+ +
F F F F F|? ?|S S S S|. . . . . .|G G G G|. . . . . .|5 5 5
       +-+   +-+-+-+-+ +-+-+-+-+ +-+-+-+-+   +-+-+-+ +-+
F F F F|. . .|6 6 6 6|.|7 7 7 7|.|8 8 8|. . .|9 9 9|. .|5 5
       +-+   +       + +       + +     +-+   +     + +-+
F F F F F|. .|6 6 6 6|.|7 7 7 7|?|8 8 8 8|. .|9 9 9|.|5 5 5
-+-+D+-+-+   +-+-+D+-+ +-+-+D+-+ +-+-+D+-+   +-+-+D+ +-+D+-
. . . . . . . . . . . . . . . . . . # . . . . . . . . . . .

. . . . . . . # . . . . . . . . . . . . . . . . # . . . . .
-+D+-+-+ +-+D+-+   +-+-+D+-+   +-+D+-+-+-+ +-+-+-+-+-+-+
V V V V|.|a a a|. .|P P P P|. .|B B B B B|.DW W W W W W|. .
       + +     +   +       +   +         + +           +
V V V V|.|a a a|. .DP P P P|. .|B B B B BD.|W W W W W W|# .
       + +     +   +       +   +         + +           +
V V V VD.|a a a|? ?|P P P P|? ?|B B B B B|#|W W W W W W|# #
-+-+-+-+ +   +-+   +-+-+-+-+   +-+-+-+-+-+ +           +
b b b b|.|a a|. . .|c c c c|. .|d d d d d|.|W W W W W W|. .
       + +   +-+   +       +   +   +-+   + +           +
b b b b|.|a a a|. .|c c c c|. .Dd d|.|d dD.|W W W W W W|. .
-+D+-+-+ +-+-+-+   +-+D+-+-+   +-+-+ +-+-+ +-+-+D+-+-+-+
. . . . . . . . . . . . ? . . . . . . ? . . . . . . . . . .

. . . . . . . . . . . . ? . . . . . . ? . . . . . . . . . .

~ ~ ~ ~ ~ ~ ~ # = = # ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ # ~ ~ ~ ~ . ~ ~

~ ~ ~ ~ ~ ~ ~ # = = # ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ # ~ ~ ~ ~ Y ~ ~
`;

/** The ten buildings that start with boxes and that Looting cards name. */
export const LANDMARKS = [
  'hospital',
  'police',
  'gun-shop',
  'fire-station',
  'hardware',
  'sports-shop',
  'pharmacy',
  'pub',
  'vet',
  'warehouse',
] as const;
export type Landmark = (typeof LANDMARKS)[number];

export const BUILDING_MARKS: readonly { mark: string; name: string; landmark?: Landmark }[] = [
  { mark: 'H', name: 'Hospital', landmark: 'hospital' },
  { mark: 'O', name: 'Police Station', landmark: 'police' },
  { mark: 'G', name: 'Gun Shop', landmark: 'gun-shop' },
  { mark: 'F', name: 'Fire Station', landmark: 'fire-station' },
  { mark: 'T', name: 'Hardware Store', landmark: 'hardware' },
  { mark: 'S', name: 'Sports Shop', landmark: 'sports-shop' },
  { mark: 'P', name: 'Pharmacy', landmark: 'pharmacy' },
  { mark: 'B', name: 'Pub', landmark: 'pub' },
  { mark: 'V', name: 'Vet Clinic', landmark: 'vet' },
  { mark: 'W', name: 'Warehouse', landmark: 'warehouse' },
  { mark: '1', name: 'Chapel' },
  { mark: '2', name: 'Motel' },
  { mark: '3', name: 'Laundry' },
  { mark: '4', name: 'Diner' },
  { mark: '5', name: 'School' },
  { mark: '6', name: 'Bakery' },
  { mark: '7', name: 'Bank' },
  { mark: '8', name: 'Barber' },
  { mark: '9', name: 'Garage' },
  { mark: 'a', name: 'Cinema' },
  { mark: 'b', name: 'Boat Yard' },
  { mark: 'c', name: 'Flats' },
  { mark: 'd', name: 'Cannery' },
];

/**
 * Each street by its north-west and south-east corners, junctions included. Danger Zones lie wherever one
 * opens off the side of another. A one-cell niche counts as a street.
 */
export const STREET_CORNERS: readonly (readonly [name: string, from: string, to: string])[] = [
  ['Silver Street', 'A5', 'AD6'],
  ['Main Street', 'A12', 'AD13'],
  ['Harbour Road', 'A19', 'AD20'],
  ['Station Road', 'AC1', 'AD6'],
  ['Court Lane', 'R1', 'S6'],
  ['Market Street', 'V5', 'W13'],
  ['Mill Street', 'F5', 'G13'],
  ['Toll Street', 'I12', 'J20'],
  ['Dock Street', 'O12', 'P20'],
  ['Crane Street', 'AC12', 'AD20'],
  ['Chapel Alley', 'D3', 'D6'],
  ['Nurses Walk', 'M1', 'M6'],
  ['Bakers Alley', 'L5', 'L13'],
  ['Powder Alley', 'Q5', 'Q13'],
  ['School Alley', 'AA5', 'AA13'],
  ['Laundry Cut', 'L9', 'Q9'],
  ['Diner Cut', 'V9', 'AA9'],
  ['Kennel Alley', 'E12', 'E20'],
  ['Cask Alley', 'V12', 'V20'],
  ['Fishers Jetty', 'AB19', 'AB22'],
  ['Ambulance Bay', 'H4', 'H6'],
  ['Police Yard', 'X4', 'X6'],
  ['Engine Bay', 'E10', 'G10'],
  ['Barbers Porch', 'U10', 'W10'],
  ['School Gate', 'AA10', 'AB10'],
  ['Stage Door', 'H17', 'J17'],
  ['Loading Bay', 'S18', 'S20'],
];
