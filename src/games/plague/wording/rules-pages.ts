import type { Message, Topic, Value } from '../../../engine/index.ts';
import type { Shape } from '../../../grid/index.ts';
import { message } from '../locales/index.ts';
import { findTitle } from '../names.ts';
import { KEYS, type FindId, type Pack } from '../pack/index.ts';
import { CROWD_TO_BREAK, EDITIONS, FULL_LIVES, ZOMBIE_ACTIONS } from '../rules/editions.ts';
import { asSupply, findOf, findsOf, isSupply } from '../rules/finds.ts';
import { ROUNDS_UNASKED } from '../rules/pace.ts';
import { HAUNTED } from '../rules/zombies/haunting.ts';
import { cardText, sentences } from './cards.ts';

type Figures = Record<
  | 'lives'
  | 'lastRound'
  | 'zombieActions'
  | 'woundsOn'
  | 'crowd'
  | `${Shape}${'Actions' | 'Stride'}`
  | 'hexFinishOn'
  | 'human',
  Value
>;

/** Every figure that the pages quote, so that they cannot drift from the rules. */
function figures(pack: Pack): Figures {
  const { square, hex } = EDITIONS;
  return {
    lives: FULL_LIVES,
    lastRound: pack.lastRound,
    zombieActions: ZOMBIE_ACTIONS,
    woundsOn: pack.woundsOn,
    crowd: CROWD_TO_BREAK,
    squareActions: pack.actions.square,
    squareStride: square.stride,
    hexActions: pack.actions.hex,
    hexStride: hex.stride,
    hexFinishOn: hex.finishOn,
    human: Object.keys(pack.humans)[0] ?? '',
  };
}

export function primer(pack: Pack): Message {
  return message('primer', figures(pack));
}

function houseList(pack: Pack): Value {
  const houses = [...pack.settings.values()].flatMap(({ house, scenario }) => (scenario ? [] : house));
  return {
    lines: houses.map(({ name, estate, zombies: { first, eachTurn, perHuman } }) =>
      message('house-line', { name, places: estate.sites.length, first, eachTurn, perHuman }),
    ),
  };
}

function cardList(pack: Pack, finds: readonly FindId[]): Value {
  return {
    lines: finds.map((find) =>
      message('card-line', { title: findTitle(pack, find), text: cardText(pack, find) }),
    ),
  };
}

function costOf(pack: Pack, supply: FindId): Message {
  const { cost } = asSupply(pack, supply);
  return cost === undefined ? message('card-cost') : message('card-cost-by-edition', { cost });
}

function cardPage(pack: Pack, find: FindId): Topic {
  const { copies } = findOf(pack, find);
  const source = find === KEYS ? message('card-keys-source') : message('card-copies', { copies });
  const text = sentences(cardText(pack, find), ...(isSupply(pack, find) ? [costOf(pack, find)] : []), source);
  return { id: find, title: findTitle(pack, find), text };
}

/** No find may have one of these ids, since each find has a page too. */
export const TOPIC_IDS = [
  'editions',
  'moving',
  'searching',
  'fighting',
  'weapons',
  'events',
  'lives',
  'barricades',
  'zombies',
  'car',
  'pace',
  'random-map',
  'placings',
  'sources',
] as const;

export function topics(pack: Pack): Topic[] {
  const texts: Record<(typeof TOPIC_IDS)[number], Message> = {
    editions: message('topic-editions.text', { ...figures(pack), houses: houseList(pack) }),
    moving: message('topic-moving.text', figures(pack)),
    searching: message('topic-searching.text'),
    fighting: message('topic-fighting.text'),
    weapons: message('topic-weapons.text', { cards: cardList(pack, findsOf(pack, 'weapon')) }),
    events: message('topic-events.text', { cards: cardList(pack, findsOf(pack, 'event')) }),
    lives: message('topic-lives.text', figures(pack)),
    barricades: message('topic-barricades.text', figures(pack)),
    zombies: message('topic-zombies.text', figures(pack)),
    car: message('topic-car.text', figures(pack)),
    pace: message('topic-pace.text', { rounds: ROUNDS_UNASKED, haunted: HAUNTED }),
    'random-map': message('topic-random-map.text'),
    placings: message('topic-placings.text'),
    sources: message('topic-sources.text', figures(pack)),
  };
  return [
    ...TOPIC_IDS.map((id) => ({ id, title: message(`topic-${id}`), text: texts[id] })),
    ...[...pack.finds.keys()].map((find) => cardPage(pack, find)),
  ];
}
