export const HERO_IDS = ['hunt', 'schmidt', 'piazza', 'mayor', 'doc', 'okafor', 'gus', 'pickles'] as const;
export type HeroId = (typeof HERO_IDS)[number];

export const TOUGH_ROLL = 4;
export const DECOY_ROLL = 3;
export const SPEECH_ACTIONS = 3;
export const TRIAL_INFECTION = 2;
export const STOCKPILE = { supplies: 2, ammo: 3 } as const;

export const ABILITIES = {
  tough: { name: 'Tough', rule: `Shrugs off each hand-to-hand hit on a roll of ${TOUGH_ROLL}+.` },
  'long-range': { name: 'Long Range', rule: 'Can fire two spaces, at -1 strength.' },
  leadership: { name: 'Leadership', rule: 'Once a turn, Civilians in or next to his space act for free.' },
  'eagle-scout': { name: 'Eagle Scout', rule: '+1 advantage hand to hand, attacking or defending.' },
  initiative: { name: 'Initiative', rule: 'His first Action each turn is free.' },
  sniper: { name: 'Sniper', rule: 'Can fire two spaces, at no penalty.' },
  'hand-loads': { name: 'Hand Loads', rule: 'Her first shot each turn uses no Ammo.' },
  fast: { name: 'Fast', rule: 'Moves up to 5 spaces.' },
  'traffic-control': {
    name: 'Traffic Control',
    rule: 'Refugees skip a Town space if he is on it or in the Centre.',
  },
  citadel: {
    name: 'Citadel',
    rule: 'While he is in the Centre, units in town fire at +1 strength.',
  },
  speech: {
    name: 'Speech',
    rule: `Once a game, in town: +${SPEECH_ACTIONS} Actions.`,
  },
  science: { name: 'Science', rule: 'Can research in the Laboratory and heal in the Hospital.' },
  surgeon: { name: 'Surgeon', rule: 'Rolls two dice to heal.' },
  'first-aid': {
    name: 'First Aid',
    rule: 'For an Action and 1 Supply, takes a hit off another unit in or next to his space.',
  },
  virologist: { name: 'Virologist', rule: 'Rolls two dice to research.' },
  'live-trial': {
    name: 'Live Trial',
    rule: `Once a turn, she may research for +${TRIAL_INFECTION} Infection in place of an Action.`,
  },
  'heavy-weapons': { name: 'Heavy Weapons', rule: '+2 strength when firing.' },
  stockpile: { name: 'Stockpile', rule: `Brings ${STOCKPILE.supplies} Supplies and ${STOCKPILE.ammo} Ammo.` },
  builder: { name: 'Builder', rule: 'His Barricades cost 1 Supply.' },
  stealth: { name: 'Stealth', rule: 'Slips through Chaos, but cannot restore order, build or fire.' },
  nose: { name: 'Keen Nose', rule: 'Rolls two dice to forage.' },
  decoy: {
    name: 'Decoy',
    rule: `Zeds about to advance on him, outside the Centre, stay put on ${DECOY_ROLL}+.`,
  },
} as const;
export type Ability = keyof typeof ABILITIES;

export interface Hero {
  readonly name: string;
  readonly short: string;
  readonly icon: string;
  /** Full and reduced. */
  readonly strength: readonly [number, number];
  readonly steps: number;
  /** Why to choose this Hero. */
  readonly role: string;
  readonly abilities: readonly Ability[];
}

export const HEROES: Record<HeroId, Hero> = {
  hunt: {
    name: 'Sheriff Hunt',
    short: 'Hunt',
    icon: 'law-star',
    strength: [5, 3],
    steps: 2,
    role: 'The best fighter: holds a road by himself',
    abilities: ['tough', 'long-range', 'leadership'],
  },
  schmidt: {
    name: 'Deputy Schmidt',
    short: 'Schmidt',
    icon: 'fire-axe',
    strength: [4, 2],
    steps: 2,
    role: 'A brawler with a free Action every turn',
    abilities: ['eagle-scout', 'initiative'],
  },
  piazza: {
    name: 'Captain Piazza',
    short: 'Piazza',
    icon: 'crosshair',
    strength: [4, 2],
    steps: 2,
    role: 'A sniper who fires from safety and saves Ammo',
    abilities: ['sniper', 'hand-loads', 'fast'],
  },
  mayor: {
    name: 'Mayor Hernandez',
    short: 'Mayor',
    icon: 'megaphone',
    strength: [2, 1],
    steps: 2,
    role: 'Makes the town a fortress and brings Refugees in',
    abilities: ['traffic-control', 'citadel', 'speech'],
  },
  doc: {
    name: 'Doc Seaver',
    short: 'Doc',
    icon: 'stethoscope',
    strength: [3, 1],
    steps: 2,
    role: 'Puts the wounded back in the fight, and can research',
    abilities: ['science', 'surgeon', 'first-aid'],
  },
  okafor: {
    name: 'Professor Okafor',
    short: 'Okafor',
    icon: 'erlenmeyer',
    strength: [2, 1],
    steps: 2,
    role: 'The quickest way to the Super Weapon and the Antidote',
    abilities: ['science', 'virologist', 'live-trial'],
  },
  gus: {
    name: 'Gus Kowalski',
    short: 'Gus',
    icon: 'machine-gun',
    strength: [3, 2],
    steps: 2,
    role: 'Big guns, cheap Barricades and a full cellar',
    abilities: ['heavy-weapons', 'stockpile', 'builder'],
  },
  pickles: {
    name: 'Pickles',
    short: 'Pickles',
    icon: 'sitting-dog',
    strength: [2, 2],
    steps: 1,
    role: 'A dog who finds food and stalls Zeds, but one hit kills him',
    abilities: ['stealth', 'nose', 'decoy', 'fast'],
  },
};
