import { word, type Message, type Text, type Value } from '../../../engine/index.ts';
import { message, t } from '../locales/index.ts';
import { anyCard, type EventCard, type FateCard } from '../pack/cards.ts';
import { counterOf, heroesWith, type Ability, type Hero, type Trait } from '../pack/counters.ts';
import type { OptionId } from '../pack/effects.ts';
import type { Pack } from '../pack/index.ts';
import { HUB, roadOf, space, type Road, type SpaceId } from '../pack/map.ts';
import type { Find } from '../pack/tables.ts';
import { stepsLeft, strengthOf } from '../rules/pieces.ts';
import type { Foe, FolkId, Unit } from '../state.ts';

/** The form of a name that begins a sentence, or by default the one for use inside it. */
type Form = '' | '.opening';

function withThe(name: Text, form: Form): Message {
  return message(`the${form}`, { name });
}

/** A Hero's name as it is, and a crowd's with "the". */
export function nameOf(pack: Pack, id: string, form: Form = ''): Text {
  const { name, isHero } = counterOf(pack, id);
  return isHero ? name : withThe(name, form);
}

export function shortOf(pack: Pack, id: string): Text {
  return counterOf(pack, id).short;
}

export function roadName(pack: Pack, road: Road): Text {
  return roadOf(pack, road).name;
}

/** "F4", "Centre": what the map prints and a player types. */
export function codeOf(pack: Pack, at: SpaceId): Text {
  return space(pack, at).road ? at.toUpperCase() : placeOf(pack, at, '.label');
}

/** "the Farm (F4)" in a sentence, "F4 Farm" as a label, "Farm" as a name. Other spaces have only their code. */
export function placeOf(pack: Pack, at: SpaceId, form: Form | '.label' | '.name' = ''): Text {
  const room = HUB.find((each) => each === at);
  if (room) return message(`place-${room}${form}`);
  const { place } = space(pack, at);
  const code = at.toUpperCase();
  if (!place) return code;
  if (form === '.name') return place.name;
  if (form === '.label') return message('place.label', { name: place.name, code });
  return message('place', { name: place.the ? withThe(place.name, form) : place.name, code });
}

export function folkName(pack: Pack, id: FolkId, form: Form = ''): Message {
  return id === 'vips'
    ? message(`folk-vips${form}`)
    : message(`folk-refugees${form}`, { village: placeOf(pack, id, '.name') });
}

export function cardTitle(pack: Pack, id: string): Text {
  return anyCard(pack, id).name;
}

export function cardWords({ name, story }: EventCard | FateCard): { title: Text; story: Text } {
  return { title: name, story };
}

export function optionName(pack: Pack, id: OptionId): Text {
  return pack.optionNames.get(id) ?? message('choice-nobody-else');
}

/** Whoever in the pack has an ability, in play or not. */
export function holders(pack: Pack, ability: Ability, form: 'name' | 'short' = 'name'): Value {
  const or = heroesWith(pack, ability).map(({ id }) => counterOf(pack, id)[form]);
  return or.length > 0 ? { or } : message('hero-with', { ability: message(`ability-${ability}`) });
}

export function abilityWords(
  pack: Pack,
  { pronoun }: Hero,
  ability: Ability,
): { name: Message; rule: Message } {
  return {
    name: message(`ability-${ability}`),
    rule: message(`ability-${ability}.rule`, { ...pack.figures, pronoun }),
  };
}

export function traitWords(pack: Pack, trait: Trait): { name: Message; rule: Message } {
  return {
    name: message(`trait-${trait}`),
    rule: message(`trait-${trait}.rule`, pack.figures),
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
export function conditionOf(pack: Pack, piece: Unit | Foe): string {
  const commas = 'traits' in piece ? piece.traits.map((trait) => traitWords(pack, trait).name) : [];
  return t('counter-condition', {
    strength: strengthOf(pack, piece),
    hits: stepsLeft(pack, piece),
    mutated: commas.length > 0,
    traits: { commas },
  });
}

/** "Farmers 3 (♥3)". */
export function pieceText(pack: Pack, piece: Unit | Foe): string {
  const name = 'traits' in piece ? counterOf(pack, piece.id).name : shortOf(pack, piece.id);
  return `${word(name)} ${conditionOf(pack, piece)}`;
}
