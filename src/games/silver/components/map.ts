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

export const BUILDING_MARKS = [
  { mark: 'H', key: 'hospital' },
  { mark: 'O', key: 'police' },
  { mark: 'G', key: 'gun-shop' },
  { mark: 'F', key: 'fire-station' },
  { mark: 'T', key: 'hardware' },
  { mark: 'S', key: 'sports-shop' },
  { mark: 'P', key: 'pharmacy' },
  { mark: 'B', key: 'pub' },
  { mark: 'V', key: 'vet' },
  { mark: 'W', key: 'warehouse' },
  { mark: '1', key: 'chapel' },
  { mark: '2', key: 'motel' },
  { mark: '3', key: 'laundry' },
  { mark: '4', key: 'diner' },
  { mark: '5', key: 'school' },
  { mark: '6', key: 'bakery' },
  { mark: '7', key: 'bank' },
  { mark: '8', key: 'barber' },
  { mark: '9', key: 'garage' },
  { mark: 'a', key: 'cinema' },
  { mark: 'b', key: 'boat-yard' },
  { mark: 'c', key: 'flats' },
  { mark: 'd', key: 'cannery' },
] as const;
export type BuildingKey = (typeof BUILDING_MARKS)[number]['key'];

/**
 * Each street by its north-west and south-east corners, junctions included. Danger Zones lie wherever one
 * opens off the side of another. A one-cell niche counts as a street.
 */
export const STREET_CORNERS = [
  ['silver-street', 'A5', 'AD6'],
  ['main-street', 'A12', 'AD13'],
  ['harbour-road', 'A19', 'AD20'],
  ['station-road', 'AC1', 'AD6'],
  ['court-lane', 'R1', 'S6'],
  ['market-street', 'V5', 'W13'],
  ['mill-street', 'F5', 'G13'],
  ['toll-street', 'I12', 'J20'],
  ['dock-street', 'O12', 'P20'],
  ['crane-street', 'AC12', 'AD20'],
  ['chapel-alley', 'D3', 'D6'],
  ['nurses-walk', 'M1', 'M6'],
  ['bakers-alley', 'L5', 'L13'],
  ['powder-alley', 'Q5', 'Q13'],
  ['school-alley', 'AA5', 'AA13'],
  ['laundry-cut', 'L9', 'Q9'],
  ['diner-cut', 'V9', 'AA9'],
  ['kennel-alley', 'E12', 'E20'],
  ['cask-alley', 'V12', 'V20'],
  ['fishers-jetty', 'AB19', 'AB22'],
  ['ambulance-bay', 'H4', 'H6'],
  ['police-yard', 'X4', 'X6'],
  ['engine-bay', 'E10', 'G10'],
  ['barbers-porch', 'U10', 'W10'],
  ['school-gate', 'AA10', 'AB10'],
  ['stage-door', 'H17', 'J17'],
  ['loading-bay', 'S18', 'S20'],
] as const;
export type StreetKey = (typeof STREET_CORNERS)[number][0];
