/**
 * What the computer player cares about, in points of about one spare Action. The figures were fitted by
 * self-play, on seeds below 100,000.
 */
export const WEIGHT = {
  /** Each hit that a foe can still take, and more for its strength at that hit. */
  hit: 0.45,
  perStrength: 0.16,
  kill: 0.95,
  hero: 9,
  civilians: 0.45,
  refugees: 3.6,

  action: 0.7,
  card: 2.4,
  supply: 0.8,
  ammo: 1.2,
  infection: 1.8,
  research: 4.3,
  chaos: 2.8,

  /** Unopposed Zeds on a Town space, and the share of that left for each space further out. */
  doom: 78,
  perSpace: 0.32,
  /** The chance that beaten Zeds get through in the end all the same. */
  secondTry: 0.16,
  /** The share of a coming fight that counts, for each space between the two sides. */
  imminence: 0.62,
  /** Each hit that a defender can expect to deal. */
  hitDealt: 0.86,
  /** How much to prepare for Zeds that have not yet appeared. */
  foresight: 0.95,

  /** For being where a unit can shoot, research, heal or forage. */
  inRange: 0.37,
  lab: 3.5,
  perPatient: 0.82,
  forage: 0.2,
};
