import { COLOUR } from '../../../../render/index.ts';
import type { Look } from '../../pack/index.ts';

/** SVG path data on a grid 100 wide and 120 tall. With a width it is a line; without, an inked shape. */
export type Mark = readonly [path: string, colour: string, width?: number];

export interface Likeness {
  readonly skin: string;
  readonly coat: string;
  readonly behind: readonly Mark[];
  /** Over the head and under the features, as a beard is. */
  readonly under: readonly Mark[];
  readonly over: readonly Mark[];
}

const { ink, bone, blood, steel, amber, ash, slate, bruise, rust, gore } = COLOUR;

const ring = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

export const SHOULDERS = 'M2 124Q4 96 36 90H64Q96 96 98 124Z';
export const NECK = 'M39 76V92Q50 104 61 92V76Z';
export const HEAD =
  'M26 44Q26 18 50 18Q74 18 74 44Q81 46 78 55Q77 60 73 61Q69 86 50 87Q31 86 27 61Q23 60 22 55Q19 46 26 44Z';

export const LIVING: readonly Mark[] = [
  ['M34 51Q40 45 46 51Q40 56 34 51ZM54 51Q60 45 66 51Q60 56 54 51Z', bone],
  [ring(42, 50.6, 1.2) + ring(62, 50.6, 1.2), ink],
  ['M33 45L45 42M55 42L67 45', ink, 2.6],
  ['M51 53L54 63L49 65', ink, 1.6],
  ['M43 74Q50 70 57 74', ink, 2.2],
];

export const UNDEAD: readonly Mark[] = [
  [ring(39, 51, 7) + ring(61, 50, 5.5), ink],
  [ring(39, 51, 4) + ring(61, 50, 2.6), bone],
  ['M48 60L47 64M52 60L53 64', ink, 2],
  ['M44 80V95Q46 99 48 95V88Q51 92 54 88V102Q56.5 106 59 102V78Z', blood],
  ['M38 69Q50 65 63 70Q62 85 51 85Q40 84 38 69Z', gore],
  ['M41 68.5L43 75L47 67.5ZM48 67L51 74L54 67ZM56 68L59 75L61 69ZM46 84L49 78L52 85Z', bone],
  ['M63 58L70 66M64 64L68 60', ink, 1.4],
  ['M14 112L24 100L26 110L33 104L30 120Z', gore],
];

export const LIKENESSES: Record<Look, Likeness> = {
  peakedCap: {
    skin: '#e0ac84',
    coat: blood,
    behind: [],
    under: [['M68 91L78 95L48 124H33Z', rust]],
    over: [
      ['M37 69Q43 62 50 66Q57 62 63 69Q56 72 50 69Q44 72 37 69Z', rust],
      ['M25 33Q22 9 50 9Q78 9 75 33Z', blood],
      ['M24 34H76Q70 42 50 41Q30 42 24 34Z', ink],
      ['M42 17H58V28H42ZM42 17L50 24L58 17', bone],
    ],
  },
  whiteCap: {
    skin: '#96613c',
    coat: steel,
    behind: [[ring(50, 38, 35), slate]],
    under: [
      ['M33 93Q30 114 44 113M67 93Q71 104 68 110', ink, 2.4],
      [ring(68, 113, 3.5), bone],
    ],
    over: [
      ['M24 42Q24 14 50 14Q76 14 76 42Q66 28 50 28Q34 28 24 42Z', slate],
      ['M33 22L29 8Q50 1 71 8L67 22Q50 17 33 22Z', bone],
      ['M50 8V16M46 12H54', blood, 3],
      [ring(23, 64, 3) + ring(77, 64, 3), amber],
    ],
  },
  beard: {
    skin: '#d89a7c',
    coat: amber,
    behind: [],
    under: [['M26 56Q32 68 42 66H58Q68 68 74 56Q78 92 50 102Q22 92 26 56Z', bone]],
    over: [
      ['M26 30Q26 6 50 6Q74 6 74 30Z', steel],
      ['M23 27Q50 21 77 27V38Q50 32 23 38Z', steel],
      ['M32 27V35M41 26V33M50 25V33M59 26V33M68 27V35', ink, 1.3],
    ],
  },
  headphones: {
    skin: '#ecc79c',
    coat: bruise,
    behind: [['M19 78Q12 10 50 10Q88 10 81 78Z', slate]],
    under: [['M40 101V116M60 101V113', bone, 2]],
    over: [
      ['M24 48Q20 13 50 13Q80 13 76 48L68 33L62 39L55 31L42 40L39 32Z', slate],
      ['M58 14Q72 18 73 38L68 33L62 39Q64 24 58 14Z', blood],
      ['M18 48Q14 8 50 7Q86 8 82 48', bone, 4],
      ['M14 44H25V66H14Q9 55 14 44ZM86 44H75V66H86Q91 55 86 44Z', blood],
    ],
  },
  tallHat: {
    skin: '#bd8455',
    coat: bone,
    behind: [],
    under: [['M35 89Q50 104 65 89L62 100L52 104L58 116L50 111L42 116L48 104L38 100Z', blood]],
    over: [
      ['M33 63Q37 70 44 65Q48 63 50 66Q52 63 56 65Q63 70 67 63Q66 75 50 69Q34 75 33 63Z', ink],
      ['M27 30Q10 22 20 10Q27 3 36 7Q50 -4 64 7Q73 3 80 10Q90 22 73 30Z', bone],
      ['M26 26H74V36Q50 32 26 36Z', bone],
    ],
  },
  spectacles: {
    skin: '#e8c4ac',
    coat: rust,
    behind: [
      ['M30 14L72 3', amber, 3],
      [ring(50, 13, 11), ash],
    ],
    under: [['M37 96Q50 114 63 96', bone, 3.4]],
    over: [
      ['M23 47Q20 15 50 15Q80 15 77 47Q70 32 50 26Q30 32 23 47Z', ash],
      [`${ring(39, 51, 9)}${ring(61, 51, 9)}M48 50H52`, ink, 2.2],
    ],
  },
};
