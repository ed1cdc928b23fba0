import { at, percent, type Message, type Topic, type Value } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import {
  EXITS,
  type Building,
  type CharacterId,
  type EventId,
  type Exit,
  type IndoorCard,
  type Item,
  type LootingCard,
  type MissionId,
  type Pack,
  type Profile,
  type Token,
  type Track,
  type Weapon,
} from '../pack/index.ts';
import { skillOf } from '../rules/traits.ts';
import { effectText, exitCardName, itemName, itemsText, itemTitle, pilotNamed } from './names.ts';
import { skillText } from './skills.ts';

export function primerOf(pack: Pack): Message {
  const { full, short } = pack.tracks;
  return message('primer', {
    last: full.last,
    shortLast: short.last,
    check: at(full.marks, 0).round,
    shortCheck: at(short.marks, 0).round,
  });
}

const rows = <Thing>(things: readonly Thing[], rowOf: (thing: Thing) => Message): Value => ({
  lines: things.map(rowOf),
});

function profileOf(pack: Pack, weapon: Weapon): Profile & { odds: string } {
  const { hit, range, dry } = pack.profiles.get(weapon);
  return { hit, range, dry, odds: percent((9 - hit) / 8) };
}

function marksText({ level, marks }: Track): Message {
  return message('level-marks', {
    start: level,
    marks: { and: marks.map((mark) => message('level-mark', mark)) },
  });
}

function weaponRow(pack: Pack, weapon: Weapon): Message {
  return message('row-weapon', { weapon: itemTitle(pack, weapon), ...profileOf(pack, weapon) });
}

function landmarkRow(pack: Pack, { key, name, doors, boxes }: Building): Message {
  const extras = new Set(
    pack.looting.flatMap(({ bonus }) =>
      Object.entries(bonus).flatMap(([where, item]) => (where === key ? item : [])),
    ),
  );
  return message('row-landmark', {
    building: name,
    count: boxes,
    doors: { commas: doors.map(({ outside }) => pack.grid.name(outside)) },
    extras: { commas: [...extras].map((item) => itemName(pack, item)) },
  });
}

function itemRow(pack: Pack, item: Item): Message {
  const { size, stock } = pack.items.get(item);
  return message('row-item', { item: itemTitle(pack, item), ...size, stock });
}

function exitRow(pack: Pack, exit: Exit): Message {
  const cards = pack.exitDecks[exit].cards.map((card) => exitCardName(pack, card));
  return message('row-exit', {
    guarded: pack.guards[exit].some((count) => count > 0),
    guards: { or: pack.guards[exit] },
    exit: message(`exit-${exit}`),
    cards: { or: cards },
  });
}

function tokenRow(pack: Pack, token: Token): Message {
  const { count, effect } = pack.tokens.get(token);
  return effect.kind === 'horde'
    ? message('row-horde', { size: effect.zombies, count })
    : message(`row-${effect.kind}`, { count });
}

export function lootingRow(pack: Pack, { name: card, items, zombie }: LootingCard): Message {
  return zombie
    ? message('row-looting-zombie', { card })
    : message('row-looting', { card, items: itemsText(pack, items) });
}

export function indoorRow({ name: card, pattern, extra, perLevel, boxes: count }: IndoorCard): Message {
  return message(perLevel > 0 ? 'row-indoor-by-level' : 'row-indoor', {
    card,
    zombies: pattern.length + extra,
    count,
  });
}

function pages(pack: Pack): Topic[] {
  const { full, short } = pack.tracks;
  const texts = [
    ['moving', message('topic-moving.text')],
    ['doors', message('topic-doors.text')],
    [
      'attacking',
      message('topic-attacking.text', { list: rows(pack.profiles.ids, (weapon) => weaponRow(pack, weapon)) }),
    ],
    [
      'looting',
      message('topic-looting.text', {
        list: rows(pack.city.landmarks, (building) => landmarkRow(pack, building)),
      }),
    ],
    [
      'backpack',
      message('topic-backpack.text', { list: rows(pack.items.ids, (item) => itemRow(pack, item)) }),
    ],
    ['trading', message('topic-trading.text')],
    ['zombies', message('topic-zombies.text', { figures: pack.zombieFigures })],
    ['infection', message('topic-infection.text', pack.infection)],
    ['zombie-players', message('topic-zombie-players.text')],
    [
      'exits',
      message('topic-exits.text', {
        ...pilotNamed(pack),
        building: pack.city.helipad.name,
        list: rows(EXITS, (exit) => exitRow(pack, exit)),
      }),
    ],
    [
      'exploration',
      message('topic-exploration.text', {
        sites: pack.city.sites.length,
        tokens: pack.tokenDeck.length,
        list: rows(pack.tokens.ids, (token) => tokenRow(pack, token)),
      }),
    ],
    [
      'rounds',
      message('topic-rounds.text', {
        marks: marksText(full),
        last: full.last,
        bombs: pack.noTime.bombs,
        cards: pack.noTime.bombs + pack.noTime.approaching,
        shortMarks: marksText(short),
        stamina: short.stamina,
        shortLast: short.last,
      }),
    ],
    ['winning', message('topic-winning.text')],
    ['chat-pace', message('topic-chat-pace.text')],
    ['random-map', message('topic-random-map.text')],
    ['plans', message('topic-plans.text')],
    [
      'looting-cards',
      message('topic-list', { list: rows(pack.looting, (lootingCard) => lootingRow(pack, lootingCard)) }),
    ],
    ['indoor-cards', message('topic-list', { list: rows(pack.indoor, indoorRow) })],
  ] as const;
  return texts.map(([id, text]) => ({ id, title: message(`topic-${id}`), text }));
}

function missionTopic(pack: Pack, id: MissionId): Topic {
  const { name, goal, rules = '' } = pack.missions.get(id);
  return {
    id: `mission-${id}`,
    title: message('topic-mission', { name }),
    text: message('topic-mission.text', { goal, rules }),
  };
}

export function characterTopic(pack: Pack, id: CharacterId): Topic {
  const { name, health, stamina, backpack, gear } = pack.characters.get(id);
  const count = skillOf(pack, id, 'scavenge')?.cards;
  const cards = count ? [message('looting-cards', { count })] : [];
  return {
    id,
    title: message('topic-character', { name }),
    text: message('topic-character.text', {
      health,
      stamina,
      ...backpack,
      gear: { and: gear.length > 0 || !count ? [itemsText(pack, gear), ...cards] : cards },
      skill: skillText(pack, id),
    }),
  };
}

function useText(pack: Pack, item: Item): Message {
  const { use } = pack.items.get(item);
  if (use.kind === 'weapon') return message('use-weapon', profileOf(pack, item));
  return use.kind === 'heal' ? message('use-heal', { health: use.health }) : message(`use-${use.kind}`);
}

export function itemTopic(pack: Pack, id: Item): Topic {
  const { width, height } = pack.items.get(id).size;
  const use = useText(pack, id);
  return {
    id,
    title: message('topic-item', { name: itemName(pack, id) }),
    text: message('topic-item.text', { use, width, height }),
  };
}

export function eventTopic(pack: Pack, id: EventId): Topic {
  const { name, flavour, effect } = pack.events.get(id);
  return {
    id: `event-${id}`,
    title: message('topic-event', { name }),
    text: message('topic-event.text', {
      flavour,
      effect: effectText(effect),
    }),
  };
}

export function topicsOf(pack: Pack): readonly Topic[] {
  return [
    ...pages(pack),
    ...pack.missions.ids.map((id) => missionTopic(pack, id)),
    ...pack.characters.ids.map((id) => characterTopic(pack, id)),
    ...pack.items.ids.map((id) => itemTopic(pack, id)),
    ...pack.events.ids.map((id) => eventTopic(pack, id)),
  ];
}
