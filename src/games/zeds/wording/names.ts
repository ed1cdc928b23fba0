import { word, type Message, type Text, type Value } from '../../../engine/index.ts';
import { anyCard } from '../components/cards.ts';
import { STENCH_COLUMN, type FoeId, type Trait, type UnitId } from '../components/counters.ts';
import type { Card } from '../components/event-card.ts';
import {
  DECOY_ROLL,
  SPEECH_ACTIONS,
  STOCKPILE,
  TOUGH_ROLL,
  TRIAL_INFECTION,
  type Ability,
} from '../components/heroes.ts';
import { isPlace, space, type Road, type SpaceId } from '../components/map.ts';
import type { Find } from '../components/tables.ts';
import { message, t } from '../locales/index.ts';
import { stepsLeft, strengthOf } from '../rules/pieces.ts';
import type { Foe, FolkId, Unit } from '../state.ts';

/** The form of a name that begins a sentence, or by default the one for use inside it. */
type Form = '' | '.opening';

/** "Sheriff Hunt", "the Farmers", "the Zed Choir". */
export function nameOf(id: UnitId | FoeId, form: Form = ''): Message {
  return message(`counter-${id}${form}`);
}

export function shortOf(id: UnitId | FoeId): Message {
  return message(`counter-${id}.short`);
}

export function roadName(road: Road): Message {
  return message(`road-${road}`);
}

/** "F4", "Centre": what the map prints and a player types. */
export function codeOf(at: SpaceId): Text {
  return space(at).road ? at.toUpperCase() : placeOf(at, '.label');
}

/** "the Farm (F4)" in a sentence, "F4 Farm" as a label, "Farm" as a name. Other spaces have only their code. */
export function placeOf(at: SpaceId, form: Form | '.label' | '.name' = ''): Text {
  return isPlace(at) ? message(`place-${at}${form}`) : at.toUpperCase();
}

export function folkName(id: FolkId, form: Form = ''): Message {
  return id === 'vips'
    ? message(`folk-vips${form}`)
    : message(`folk-refugees${form}`, { village: placeOf(id, '.name') });
}

export function cardTitle(id: string): Message {
  return message(`card-${anyCard(id).id}`);
}

export function cardWords({ id }: Card): { title: Message; story: Message } {
  return { title: cardTitle(id), story: message(`card-${id}.story`) };
}

export const ABILITY_FIGURES = {
  toughRoll: TOUGH_ROLL,
  decoyRoll: DECOY_ROLL,
  speechActions: SPEECH_ACTIONS,
  trialInfection: TRIAL_INFECTION,
  ...STOCKPILE,
};

export function abilityWords(ability: Ability): { name: Message; rule: Message } {
  return { name: message(`ability-${ability}`), rule: message(`ability-${ability}.rule`, ABILITY_FIGURES) };
}

export function traitWords(trait: Trait): { name: Message; rule: Message } {
  return {
    name: message(`trait-${trait}`),
    rule: message(`trait-${trait}.rule`, { stenchColumn: STENCH_COLUMN }),
  };
}

/** Words that a player can type, set as code. */
export function typedList(words: readonly string[]): Value {
  return { and: words.map((each) => `\`${each}\``) };
}

export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount);
}

export function findText(find: Find): Message {
  const and = (['supplies', 'ammo'] as const)
    .filter((stock) => find[stock] > 0)
    .map((stock) => message(stock, { count: find[stock] }));
  return message('find', { any: and.length > 0, stores: { and } });
}

/** "3 (♥3)": strength, and the hits that it can still take. */
export function conditionOf(piece: Unit | Foe): string {
  const commas = 'traits' in piece ? piece.traits.map((trait) => traitWords(trait).name) : [];
  return t('counter-condition', {
    strength: strengthOf(piece),
    hits: stepsLeft(piece),
    mutated: commas.length > 0,
    traits: { commas },
  });
}

/** "Farmers 3 (♥3)". */
export function pieceText(piece: Unit | Foe): string {
  const name = 'traits' in piece ? message(`counter-${piece.id}.listed`) : shortOf(piece.id);
  return `${word(name)} ${conditionOf(piece)}`;
}
