import type { Message, Topic, Value } from '../../../engine/index.ts';
import { CROWD_TO_BREAK, EDITIONS, LAST_ROUND, WOUNDS_ON, ZOMBIE_ACTIONS } from '../components/editions.ts';
import {
  DECK,
  EVENT_CARD_IDS,
  FIND_IDS,
  isSupply,
  SUPPLIES,
  WEAPON_IDS,
  type FindId,
  type SupplyId,
} from '../components/finds.ts';
import { FULL_LIVES } from '../components/humans.ts';
import { message } from '../locales/index.ts';
import { findTitle } from '../names.ts';
import { cardText, sentences } from './cards.ts';

const { square, hex } = EDITIONS;

/** Every figure that the pages quote, so that they cannot drift from the rules. */
const FIGURES = {
  lives: FULL_LIVES,
  lastRound: LAST_ROUND,
  zombieActions: ZOMBIE_ACTIONS,
  woundsOn: WOUNDS_ON,
  crowd: CROWD_TO_BREAK,
  squareActions: square.actions,
  squareStride: square.stride,
  squareFirstZombies: square.firstZombies,
  squareSpawnsPerTurn: square.spawnsPerTurn,
  squareZombiesPerHuman: square.zombiesPerHuman,
  hexActions: hex.actions,
  hexStride: hex.stride,
  hexFirstZombies: hex.firstZombies,
  hexSpawnsPerTurn: hex.spawnsPerTurn,
  hexZombiesPerHuman: hex.zombiesPerHuman,
  hexFinishOn: hex.finishOn,
};

export const primer = message('primer', FIGURES);

function cardList(finds: readonly FindId[]): Value {
  return {
    lines: finds.map((find) => message('card-line', { title: findTitle(find), text: cardText(find) })),
  };
}

function costOf(supply: SupplyId): Message {
  const { cost } = SUPPLIES[supply];
  return cost === undefined ? message('card-cost') : message('card-cost-by-edition', { cost });
}

function cardPage(find: FindId): Topic {
  const copies = DECK.filter((card) => card === find).length;
  const source = find === 'keys' ? message('card-keys-source') : message('card-copies', { copies });
  const text = sentences(cardText(find), ...(isSupply(find) ? [costOf(find)] : []), source);
  return { id: find, title: findTitle(find), text };
}

const PAGES = [
  ['editions', message('topic-editions.text', FIGURES)],
  ['moving', message('topic-moving.text')],
  ['searching', message('topic-searching.text')],
  ['fighting', message('topic-fighting.text')],
  ['weapons', message('topic-weapons.text', { cards: cardList(WEAPON_IDS) })],
  ['events', message('topic-events.text', { cards: cardList(EVENT_CARD_IDS) })],
  ['lives', message('topic-lives.text', FIGURES)],
  ['barricades', message('topic-barricades.text', FIGURES)],
  ['zombies', message('topic-zombies.text', FIGURES)],
  ['car', message('topic-car.text', FIGURES)],
  ['sources', message('topic-sources.text', FIGURES)],
] as const;

export const topics: readonly Topic[] = [
  ...PAGES.map(([id, text]) => ({ id, title: message(`topic-${id}`), text })),
  ...FIND_IDS.map(cardPage),
];
