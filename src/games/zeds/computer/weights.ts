/**
 * What a computer player cares about, in points of about one spare Action. These are the normal level's, which is
 * blind to all that is weighed at 0.
 */
export const NORMAL_WEIGHTS = {
  /** Each hit that a foe can still take, and more for its strength at that hit. */
  hit: 0.45,
  perStrength: 0.16,
  kill: 0.95,
  trait: 1,
  /** Each point of strength in a mob, which is worse than its two units apart. */
  mob: 0,

  hero: 9,
  heroStrength: 1,
  /** More for a Hero who has Science, and for one who is Tough or has a free Action to give. */
  scientist: 0,
  champion: 0,
  civilians: 0.45,
  standing: 1.5,
  refugees: 3.6,
  refugeeStep: 0.35,

  action: 0.7,
  freeAction: 0.7,
  card: 2.4,
  supply: 0.8,
  ammo: 1.2,
  /** How much less each of a store matters than the one before. */
  supplyFade: 0.11,
  ammoFade: 0.11,
  infection: 1.8,
  /** How much less Infection matters with no Zeds left to rise. */
  emptyCup: 0,
  research: 4.3,
  /** The share of that for the levels after the Super Weapon. */
  lateResearch: 0.6,
  cure: 1,
  chaos: 2.8,
  /** Chaos in a space, for each Event to come that asks whether it is held, and for what could be foraged there. */
  landmark: 0,
  larder: 0,
  /** More for Chaos in a Town space at high Infection, since an Outbreak there is one step from winning. */
  breakout: 0,
  barricade: 1.5,

  /** Unopposed Zeds on a Town space, and the share of that left for each space further out. */
  doom: 78,
  perSpace: 0.32,
  /** A further part that fades only slowly with distance. */
  farDoom: 0,
  /** How much more all that matters once the Guard is near, and there is no future to save for. */
  lastStand: 0,
  /** The chance that beaten Zeds get through in the end all the same. */
  secondTry: 0.16,
  /** The share of a coming fight that counts, for each space between the two sides. */
  imminence: 0.62,
  /** Each hit that a defender can expect to deal. */
  hitDealt: 0.86,
  /** How much to prepare for Zeds that have not yet appeared, and what they would do unopposed. */
  foresight: 0.95,
  unseenDoom: 2,
  /** An attack that fails more often than this is weighed only when a road costs `desperate` times `doom`. */
  hopeless: 0.45,
  desperate: 0.5,
  /** The share of `doom` at which the Speech is given. */
  speech: 0.5,

  /** For being where a unit can shoot, or could after the Zeds' next step. */
  inRange: 0.37,
  nearlyInRange: 0,
  lab: 3.5,
  perPatient: 0.82,
  ward: 1.5,
  forage: 0.2,
  /** For the one unit on the best ground to forage, by what it would find beyond what the Centre gives. */
  richGround: 0,
  centre: 0.3,
  citadel: 1.5,
  /** Each point of strength in the Centre, which can reach any gate, and more if it can fire two spaces. */
  reserve: 0,
  overwatch: 0,
  /** For a space where a Barricade could go up. */
  buildingSite: 0,
  /** Fetching the Final Component. */
  errand: 0,
  /** The share of its gain that counts when one unit makes way for another, which takes two Actions. */
  relief: 0,
};

export type Weights = Readonly<typeof NORMAL_WEIGHTS>;

/** From self-play in the second edition, by `scripts/tune-zeds.ts`. The game's page has the method. */
export const BEST_WEIGHTS: Weights = {
  hit: 0.445,
  perStrength: 0.223,
  kill: 1.16,
  trait: 0.906,
  mob: 0.285,
  hero: 10.1,
  heroStrength: 1.37,
  scientist: 2.19,
  champion: 3.88,
  civilians: 0.497,
  standing: 1.5,
  refugees: 2.1,
  refugeeStep: 0.153,
  action: 0.803,
  freeAction: 0.913,
  card: 3.08,
  supply: 0.862,
  ammo: 2.46,
  supplyFade: 0.12,
  ammoFade: 0.115,
  infection: 1.86,
  emptyCup: 0.436,
  research: 10.8,
  lateResearch: 0.609,
  cure: 1.27,
  chaos: 1.91,
  landmark: 0.658,
  larder: 0.375,
  breakout: 6.33,
  barricade: 1.11,
  doom: 79,
  perSpace: 0.305,
  farDoom: 1.97,
  lastStand: 0.742,
  secondTry: 0.16,
  imminence: 0.592,
  hitDealt: 0.994,
  foresight: 0.761,
  unseenDoom: 2.13,
  hopeless: 0.378,
  desperate: 0.489,
  speech: 0.489,
  inRange: 0.389,
  nearlyInRange: 0.0925,
  lab: 3.17,
  perPatient: 0.494,
  ward: 0.947,
  forage: 0.238,
  richGround: 2.39,
  centre: 0.255,
  citadel: 1.49,
  reserve: 0.0707,
  overwatch: 0.185,
  buildingSite: 0.354,
  errand: 6.16,
  relief: 0.528,
};
