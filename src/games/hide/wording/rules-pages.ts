import { percent, type Message, type Topic, type Value } from '../../../engine/index.ts';
import { CHARACTER_IDS } from '../components/characters.ts';
import { FIGHT_CARDS } from '../components/fight-cards.ts';
import { isGear, LOOT_CARDS, LOOT_IDS, type LootId } from '../components/loot-cards.ts';
import {
  SURVIVOR_CARDS,
  SURVIVOR_IDS,
  type SurvivorId,
  type SurvivorKind,
} from '../components/survivor-cards.ts';
import { ZOMBIE_CARDS, ZOMBIE_IDS, type ZombieId } from '../components/zombie-cards.ts';
import { message } from '../locales/index.ts';
import { ofKind } from '../rules/hand.ts';
import { zombieDeckSize } from '../rules/horde.ts';
import { loseChance } from '../rules/odds.ts';
import { gearPower, lootName, survivorEffect, survivorName, zombieEffect, zombieLabel } from './cards.ts';

export const primer = message('primer');

function bullets(items: readonly Message[]): Value {
  return { lines: items.map((line) => message('bullet', { line })) };
}

function survivorLine(id: SurvivorId): Message {
  const { noise, copies } = SURVIVOR_CARDS[id];
  return message('page-survivor.line', { card: survivorName(id), effect: survivorEffect(id), noise, copies });
}

function zombieLine(id: ZombieId): Message {
  const { kind, copies } = ZOMBIE_CARDS[id];
  const name = message(`zombie-${id}`);
  return message('page-zombie.line', { card: zombieLabel(id), name, effect: zombieEffect(id), kind, copies });
}

function lootLine(id: LootId): Message {
  const { stars, copies } = LOOT_CARDS[id];
  const values = { card: lootName(id), stars, copies };
  return isGear(id)
    ? message('page-loot.gear-line', { ...values, power: gearPower(id) })
    : message('page-loot.line', values);
}

function plainTopic(id: 'round' | 'noise' | 'risk' | 'zombies' | 'winning'): Topic {
  return { id, title: message(`topic-${id}`), text: message(`topic-${id}.text`) };
}

function listTopic(id: 'attack' | 'loot' | 'characters', items: readonly Message[]): Topic {
  return { id, title: message(`topic-${id}`), text: message(`topic-${id}.text`, { list: bullets(items) }) };
}

function kindTopic(id: string, kind: SurvivorKind): Topic {
  const cards = bullets(ofKind(SURVIVOR_IDS, kind).map(survivorLine));
  return {
    id,
    title: message(`kind-${kind}`),
    text: message('page-kind', { rule: message(`kind-${kind}.rule`), cards }),
  };
}

function fightsTopic(): Topic {
  const cards = FIGHT_CARDS.map(({ id }, index) =>
    message('numbered-fight-card', { number: index + 1, card: message(`fight-${id}`) }),
  );
  const odds = [1, 2, 3, 4, 5, 6].map((flips) => {
    const commas = [1, 2, 3, 4].map((bite) => percent(1 - loseChance(bite, flips)));
    return message('fight-odds', { flips, chances: { commas } });
  });
  return {
    id: 'fights',
    title: message('topic-fights'),
    text: message('topic-fights.text', { cards: { commas: cards }, list: bullets(odds) }),
  };
}

function optionsTopic(): Topic {
  const commas = [1, 2, 3, 4, 5, 6].map((players) => zombieDeckSize(players, true));
  return {
    id: 'options',
    title: message('topic-options'),
    text: message('topic-options.text', { sizes: { commas } }),
  };
}

const characters = CHARACTER_IDS.map((id) =>
  message('character-sides', {
    survivor: message(`character-${id}`),
    zombie: message(`character-${id}.zombie`),
  }),
);

export const topics: Topic[] = [
  plainTopic('round'),
  plainTopic('noise'),
  listTopic('attack', ZOMBIE_IDS.map(zombieLine)),
  plainTopic('risk'),
  fightsTopic(),
  kindTopic('hiding', 'hiding'),
  kindTopic('weapons', 'weapon'),
  kindTopic('scavenging', 'scavenge'),
  kindTopic('burdens', 'burden'),
  listTopic('loot', LOOT_IDS.map(lootLine)),
  plainTopic('zombies'),
  plainTopic('winning'),
  optionsTopic(),
  listTopic('characters', characters),
  ...SURVIVOR_IDS.map((id) => {
    const { kind } = SURVIVOR_CARDS[id];
    return {
      id,
      title: message('page-survivor', { card: survivorName(id), kind }),
      text: message('page-survivor.text', { card: survivorLine(id), rule: message(`kind-${kind}.rule`) }),
    };
  }),
  ...ZOMBIE_IDS.map((id) => ({
    id,
    title: message('page-zombie', { card: zombieLabel(id) }),
    text: zombieLine(id),
  })),
  ...LOOT_IDS.map((id) => ({
    id,
    title: message('page-loot', { card: lootName(id), kind: LOOT_CARDS[id].kind }),
    text: lootLine(id),
  })),
];
