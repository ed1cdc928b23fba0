import { percent, type Message, type Topic, type Value } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import type {
  Character,
  LootId,
  Pack,
  PowerKind,
  SurvivorId,
  SurvivorKind,
  ZombieId,
} from '../pack/index.ts';
import { ofKind } from '../rules/hand.ts';
import { zombieDeckSize } from '../rules/horde.ts';
import { loseChance } from '../rules/odds.ts';
import {
  gearPower,
  lootName,
  rescueName,
  survivorEffect,
  survivorName,
  zombieEffect,
  zombieLabel,
} from './cards.ts';

export const primer = message('primer');

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

function bullets(items: readonly Message[]): Value {
  return { lines: items.map((line) => message('bullet', { line })) };
}

function survivorLine(pack: Pack, id: SurvivorId): Message {
  const { noise, copies } = pack.survivor.card(id);
  return message('page-survivor.line', {
    card: survivorName(pack, id),
    effect: survivorEffect(pack, id),
    noise,
    copies,
  });
}

function zombieLine(pack: Pack, id: ZombieId): Message {
  const { name, kind, copies } = pack.zombie.card(id);
  return message('page-zombie.line', {
    card: zombieLabel(pack, id),
    name,
    effect: zombieEffect(pack, id),
    kind,
    copies,
  });
}

function lootLine(pack: Pack, id: LootId): Message {
  const { stars, copies } = pack.loot.card(id);
  const values = { card: lootName(pack, id), stars, copies };
  const gear = pack.gear.find((each) => each.id === id);
  return gear
    ? message('page-loot.gear-line', { ...values, power: gearPower(gear) })
    : message('page-loot.line', values);
}

/** What the gear with these powers does, each on a new line, to end the page that it bears on. */
function gearNotes(pack: Pack, ...powers: PowerKind[]): Value {
  const notes = pack.gear
    .filter(({ power }) => powers.includes(power))
    .map((gear) => message('hand-card', { card: gear.name, effect: gearPower(gear) }));
  return { lines: notes.length > 0 ? ['', ...notes] : [] };
}

function plainTopic(id: 'round' | 'zombies' | 'committing'): Topic {
  return { id, title: message(`topic-${id}`), text: message(`topic-${id}.text`) };
}

function commitTopics(pack: Pack): Topic[] {
  return pack.drawAhead ? [plainTopic('committing')] : [];
}

function noiseTopic(pack: Pack): Topic {
  const text = message('topic-noise.text', { gear: gearNotes(pack, 'quiet') });
  return { id: 'noise', title: message('topic-noise'), text };
}

function riskTopic(pack: Pack): Topic {
  const values = {
    cards: pack.zombie.copies.length,
    eats: pack.rescue !== undefined,
    rescue: rescueName(pack),
  };
  return { id: 'risk', title: message('topic-risk'), text: message('topic-risk.text', values) };
}

function winningTopic(pack: Pack): Topic {
  const text = message('topic-winning.text', pack.zombieDeck.printed);
  return { id: 'winning', title: message('topic-winning'), text };
}

function listTopic(id: 'attack' | 'loot' | 'characters', items: readonly Message[]): Topic {
  return { id, title: message(`topic-${id}`), text: message(`topic-${id}.text`, { list: bullets(items) }) };
}

function kindTopic(pack: Pack, id: string, kind: SurvivorKind): Topic {
  const cards = bullets(ofKind(pack, pack.survivor.ids, kind).map((id) => survivorLine(pack, id)));
  return {
    id,
    title: message(`kind-${kind}`),
    text: message('page-kind', { rule: message(`kind-${kind}.rule`), cards }),
  };
}

function fightsTopic(pack: Pack): Topic {
  const cards = pack.fightCards.map(({ number, name, copies }) =>
    message('copies', { card: message('numbered-fight-card', { number, card: name }), copies }),
  );
  const most = Math.max(
    1,
    ...ofKind(pack, pack.survivor.ids, 'weapon').map((id) => pack.survivor.card(id).value),
  );
  const odds = upTo(most).map((flips) => {
    const commas = pack.bites.map((bite) => percent(1 - loseChance(pack, bite, flips)));
    return message('fight-odds', { flips, chances: { commas } });
  });
  return {
    id: 'fights',
    title: message('topic-fights'),
    text: message('topic-fights.text', {
      gear: gearNotes(pack, 'bareHands', 'rescue'),
      cards: { commas: cards },
      bites: { and: pack.bites },
      list: bullets(odds),
    }),
  };
}

function optionsTopic(pack: Pack): Topic {
  const commas = upTo(pack.maxPlayers).map((players) => zombieDeckSize(pack, players, 'quick'));
  return {
    id: 'options',
    title: message('topic-options'),
    text: message('topic-options.text', { sizes: { commas }, most: pack.maxPlayers }),
  };
}

function characterLine({ name, zombieName }: Character): Message {
  return message('character-sides', { survivor: name, zombie: zombieName });
}

export function topics(pack: Pack): Topic[] {
  return [
    plainTopic('round'),
    ...commitTopics(pack),
    noiseTopic(pack),
    listTopic(
      'attack',
      pack.zombie.ids.map((id) => zombieLine(pack, id)),
    ),
    riskTopic(pack),
    fightsTopic(pack),
    kindTopic(pack, 'hiding', 'hiding'),
    kindTopic(pack, 'weapons', 'weapon'),
    kindTopic(pack, 'scavenging', 'scavenge'),
    kindTopic(pack, 'burdens', 'burden'),
    listTopic(
      'loot',
      pack.loot.ids.map((id) => lootLine(pack, id)),
    ),
    plainTopic('zombies'),
    winningTopic(pack),
    optionsTopic(pack),
    listTopic('characters', pack.characters.cards.map(characterLine)),
    ...pack.survivor.ids.map((id) => {
      const { kind } = pack.survivor.card(id);
      return {
        id,
        title: message('page-survivor', { card: survivorName(pack, id), kind }),
        text: message('page-survivor.text', {
          card: survivorLine(pack, id),
          rule: message(`kind-${kind}.rule`),
        }),
      };
    }),
    ...pack.zombie.ids.map((id) => ({
      id,
      title: message('page-zombie', { card: zombieLabel(pack, id) }),
      text: zombieLine(pack, id),
    })),
    ...pack.loot.ids.map((id) => ({
      id,
      title: message('page-loot', { card: lootName(pack, id), kind: pack.loot.card(id).kind }),
      text: lootLine(pack, id),
    })),
  ];
}
