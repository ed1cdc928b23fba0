/** What a game needs from the engine. */
export {
  capitalised,
  inTenths,
  listOf,
  word,
  type Message,
  type Text,
  type Value,
  type Words,
} from '../language/index.ts';
export { CHALLENGE, dial, type Brief, type Challenge } from './challenge/challenge.ts';
export type { Chance } from './chance.ts';
export {
  controlsIn,
  MOVE_ROWS,
  moveControl,
  type Control,
  type ControlRow,
  type Layout,
  type LayoutInput,
} from './controls.ts';
export { copy } from './copy.ts';
export { defineGame } from './defaults.ts';
export type {
  Audit,
  Baseline,
  Game,
  Option,
  Outcome,
  Plans,
  Setup,
  StandingOrder,
  Strategy,
  Variant,
  Wait,
} from './game.ts';
export type { Lesson } from './lesson.ts';
export { at, bestOf, removeOne, sumOf, tally } from './lists.ts';
export { moveFrom, type OfferedMove } from './moves.ts';
export { byImportance, IMPORTANCES, type Importance, type News } from './news.ts';
export { counted, percent } from './phrases.ts';
export { cut, pileOf, pileSchema, pileSize, putOnTop, putUnder, stackOn, type Pile } from './pile.ts';
export { pick, shuffled, type Random } from './random.ts';
export { hasRandomMap, mapRandom, withRandomMaps } from './random-maps.ts';
export {
  drawsFrom,
  type Advice,
  type Decision,
  type Gamble,
  type GambleKind,
  type PastMove,
  type Reviewer,
} from './review/reviewer.ts';
export { seatsOf, type Audience, type Names, type Seat, type Viewer } from './seat.ts';
export { LOTS } from './setup.ts';
export type { Played, Suggestion } from './suggestion.ts';
export type { Move, Offer, Parameter, Referee, Synonym, Verb } from './verb.ts';
export type {
  CardList,
  Drawing,
  ListedCard,
  Pictures,
  Scene,
  PictureInput,
  Tip,
  Topic,
  Wording,
} from './wording.ts';
export { byId, icon, id, picture, textMap, words } from './pack/fields.ts';
export { defineRuleset, type PackFault, type Ruleset } from './pack/ruleset.ts';
export { players, scenarios, scenarioScore, scenarioVariants, type Scenario } from './pack/scenarios.ts';
