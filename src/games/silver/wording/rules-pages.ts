import { percent, type Message, type Topic, type Value } from '../../../engine/index.ts';
import { CHARACTER_IDS, CHARACTERS, GEEK_CARDS, type CharacterId } from '../components/characters.ts';
import { city, EXITS, grid, landmarkBuilding, type Exit } from '../components/city.ts';
import { EVENT_CARDS, EVENT_IDS, type EventId } from '../components/event-cards.ts';
import { EXIT_DECKS } from '../components/exits.ts';
import { EXPLORATION_TOKENS, HORDE_SIZES, TOKEN_IDS, type Token } from '../components/exploration.ts';
import { INDOOR_CARDS, type IndoorCard, type IndoorCardId } from '../components/indoor.ts';
import {
  isWeapon,
  ITEM_IDS,
  ITEMS,
  WEAPON_IDS,
  WEAPONS,
  type Item,
  type Profile,
  type Weapon,
} from '../components/items.ts';
import { LOOTING_CARDS, type LootingCard } from '../components/looting.ts';
import { LANDMARKS, type Landmark } from '../components/map.ts';
import { MISSION_IDS, type MissionId } from '../components/missions.ts';
import { trackOf, type Track } from '../components/track.ts';
import { message } from '../locales/index.ts';
import { effectText, itemsText } from './names.ts';

const [FULL, SHORT] = [trackOf({ short: false }), trackOf({ short: true })];

export const primer = message('primer', { last: FULL.last, shortLast: SHORT.last });

const rows = <Thing>(things: readonly Thing[], rowOf: (thing: Thing) => Message): Value => ({
  lines: things.map(rowOf),
});

function profileOf(weapon: Weapon | 'fists'): Profile & { odds: string } {
  return { ...WEAPONS[weapon], odds: percent((9 - WEAPONS[weapon].hit) / 8) };
}

function marksText({ startLevel, marks }: Track): Message {
  return message('level-marks', {
    start: startLevel,
    marks: { and: marks.map((mark) => message('level-mark', mark)) },
  });
}

function weaponRow(weapon: Weapon | 'fists'): Message {
  return message('row-weapon', { weapon: message(`item-${weapon}.title`), ...profileOf(weapon) });
}

function landmarkRow(landmark: Landmark): Message {
  const extras = new Set(LOOTING_CARDS.flatMap(({ bonus }) => bonus[landmark] ?? []));
  return message('row-landmark', {
    building: message(`building-${landmark}`),
    doors: { commas: landmarkBuilding(landmark).doors.map(({ outside }) => grid.name(outside)) },
    extras: { commas: [...extras].map((item) => message(`item-${item}`)) },
  });
}

function itemRow(item: Item): Message {
  return message('row-item', { item: message(`item-${item}.title`), ...ITEMS[item] });
}

function exitRow(exit: Exit): Message {
  const cards = EXIT_DECKS[exit].cards.map((card) => message(`exit-card-${card}`));
  return message('row-exit', { exit: message(`exit-${exit}`), cards: { or: cards } });
}

function tokenRow(token: Token): Message {
  const count = EXPLORATION_TOKENS.filter((other) => other === token).length;
  return token === 'clear' || token === 'blocked'
    ? message(`row-${token}`, { count })
    : message('row-horde', { size: HORDE_SIZES[token], count });
}

function lootingRow({ id, items, zombie }: LootingCard): Message {
  const card = message(`looting-${id}`);
  return zombie
    ? message('row-looting-zombie', { card })
    : message('row-looting', { card, items: itemsText(items) });
}

function indoorRow({ id, pattern, extra, boxes: count }: IndoorCard<IndoorCardId>): Message {
  const card = message(`indoor-${id}`);
  return extra === 'level'
    ? message('row-indoor-by-level', { card, zombies: pattern.length, count })
    : message('row-indoor', { card, zombies: pattern.length + extra, count });
}

const PAGES = [
  ['moving', message('topic-moving.text')],
  ['doors', message('topic-doors.text')],
  [
    'attacking',
    message('topic-attacking.text', { list: rows([...WEAPON_IDS, 'fists'] as const, weaponRow) }),
  ],
  ['looting', message('topic-looting.text', { list: rows(LANDMARKS, landmarkRow) })],
  ['backpack', message('topic-backpack.text', { list: rows(ITEM_IDS, itemRow) })],
  ['trading', message('topic-trading.text')],
  ['zombies', message('topic-zombies.text')],
  ['infection', message('topic-infection.text')],
  ['zombie-players', message('topic-zombie-players.text')],
  ['exits', message('topic-exits.text', { list: rows(EXITS, exitRow) })],
  [
    'exploration',
    message('topic-exploration.text', {
      sites: city.sites.length,
      tokens: EXPLORATION_TOKENS.length,
      list: rows(TOKEN_IDS, tokenRow),
    }),
  ],
  [
    'rounds',
    message('topic-rounds.text', {
      marks: marksText(FULL),
      shortMarks: marksText(SHORT),
      stamina: SHORT.stamina,
      shortLast: SHORT.last,
    }),
  ],
  ['winning', message('topic-winning.text')],
  ['plans', message('topic-plans.text')],
  ['looting-cards', message('topic-list', { list: rows(LOOTING_CARDS, lootingRow) })],
  ['indoor-cards', message('topic-list', { list: rows(INDOOR_CARDS, indoorRow) })],
] as const;

function missionTopic(id: MissionId): Topic {
  return {
    id: `mission-${id}`,
    title: message('topic-mission', { name: message(`mission-${id}`) }),
    text: message('topic-mission.text', {
      goal: message(`mission-${id}.goal`),
      rules: message(`mission-${id}.rules`),
    }),
  };
}

function characterTopic(id: CharacterId): Topic {
  const { health, stamina, pack, gear } = CHARACTERS[id];
  return {
    id,
    title: message('topic-character', { name: message(`character-${id}`) }),
    text: message('topic-character.text', {
      health,
      stamina,
      ...pack,
      gear: id === 'geek' ? message('geek-gear', { count: GEEK_CARDS }) : itemsText(gear),
      skill: message(`character-${id}.skill`),
    }),
  };
}

function itemTopic(id: Item): Topic {
  const { width, height } = ITEMS[id];
  const use = isWeapon(id) ? message('use-weapon', profileOf(id)) : message(`use-${id}`);
  return {
    id,
    title: message('topic-item', { name: message(`item-${id}`) }),
    text: message('topic-item.text', { use, width, height }),
  };
}

function eventTopic(id: EventId): Topic {
  return {
    id: `event-${id}`,
    title: message('topic-event', { name: message(`event-${id}`) }),
    text: message('topic-event.text', {
      flavour: message(`event-${id}.flavour`),
      effect: effectText(EVENT_CARDS[id]),
    }),
  };
}

export const topics: readonly Topic[] = [
  ...PAGES.map(([id, text]) => ({ id, title: message(`topic-${id}`), text })),
  ...MISSION_IDS.map(missionTopic),
  ...CHARACTER_IDS.map(characterTopic),
  ...ITEM_IDS.map(itemTopic),
  ...EVENT_IDS.map(eventTopic),
];
