import { at, type Message, type Names } from '../../../engine/index.ts';
import { city, grid } from '../components/city.ts';
import { EVENT_CARDS } from '../components/event-cards.ts';
import { INDOOR_CARDS } from '../components/indoor.ts';
import { LOOTING_CARDS } from '../components/looting.ts';
import type { Event, Target } from '../events.ts';
import { t } from '../locales/index.ts';
import { BITE_HITS } from '../rules/combat/wounds.ts';
import { zombieTag } from '../rules/figures.ts';
import { spawnCount } from '../rules/zombies/danger-zones.ts';
import {
  buildingName,
  cardsText,
  characterName,
  effectText,
  exitName,
  itemsText,
  placeName,
  wareName,
  waresText,
} from './names.ts';

type Teller<Kind> = (event: Event & { kind: Kind }, names: Names) => string | undefined;

export const doorOf = (door: number): Message => buildingName(at(city.doors, door).building);

function targetName(target: Target, names: Names): string {
  if (target.kind === 'door') return t('story-barricade', { building: doorOf(target.id) });
  return target.kind === 'player' ? names(target.id) : zombieTag(target);
}

const attacked: Teller<'attacked'> = ({ seat, target, weapon, rolls, hit, ammoSpent }, names) =>
  t('story-attacked', {
    who: names(seat),
    weapon,
    target: targetName(target, names),
    rolls: { commas: rolls },
    struck: hit ? target.kind : 'nothing',
    ammoSpent,
  });

const STORY: { readonly [Kind in Event['kind']]: Teller<Kind> } = {
  briefed: ({ mission }) => t('story-briefed', { goal: t(`mission-${mission}.goal`) }),
  picked: ({ seat, character }, names) =>
    t('story-picked', { who: names(seat), character: characterName(character) }),
  started: ({ first, grounded }, names) => t('story-started', { who: names(first), grounded }),
  walked({ seat, path, halted }, names) {
    const cell = at(path, path.length - 1);
    return t('story-walked', { who: names(seat), halted, cell: grid.name(cell), place: placeName(cell) });
  },
  waited: ({ seat }, names) => t('story-waited', { who: names(seat) }),
  pushed: ({ seat, other, to }, names) =>
    t('story-pushed', { who: names(seat), other: names(other), cell: grid.name(to) }),
  checked: ({ seat, building, roll, barricades }, names) =>
    t('story-checked', { who: names(seat), building: buildingName(building), roll, barricades }),
  opened({ seat, door, card }, names) {
    const opening = t('story-opened', { who: names(seat), building: doorOf(door) });
    if (card === null) return opening;
    const { id, boxes } = at(INDOOR_CARDS, card);
    return `${opening} ${t('story-indoor-card', { card: t(`indoor-${id}`), boxes })}`;
  },
  barricaded: ({ seat, door }, names) => t('story-barricaded', { who: names(seat), building: doorOf(door) }),
  unbarred: ({ seat, door, left }, names) =>
    t('story-unbarred', { who: names(seat), building: doorOf(door), left }),
  attacked,
  healed: ({ seat, patient, health }, names) =>
    t('story-healed', { who: names(seat), self: patient === seat, patient: names(patient), health }),
  fed: ({ seat, health }, names) => t('story-fed', { who: names(seat), health }),
  'site-revealed'({ site, token }) {
    const cell = at(at(city.sites, site), 0);
    const found = token === 'clear' || token === 'blocked' ? token : 'horde';
    return t(`story-site-${found}`, { place: placeName(cell), cell: grid.name(cell) });
  },
  'exit-revealed': ({ exit, card }) =>
    t('story-exit-revealed', { exit: exitName(exit), card: t(`exit-card-${card}`) }),
  looked: ({ seat }, names) => t('story-looked', { who: names(seat) }),
  'heliport-seen': ({ card }) => t('story-heliport-seen', { card: t(`exit-card-${card}`) }),
  looted({ seat, building, card, items }, names) {
    const { id, zombie } = at(LOOTING_CARDS, card);
    const find = { who: names(seat), card: t(`looting-${id}`), items: itemsText(items) };
    if (building === null) return items.length > 0 ? t('story-packed', find) : undefined;
    if (zombie) return t('story-looted-zombie', find);
    return t(items.length > 0 ? 'story-looted' : 'story-looted-nothing', find);
  },
  equipped: ({ seat, weapon }, names) =>
    weapon
      ? t('story-equipped', { who: names(seat), weapon: t(`item-${weapon}`) })
      : t('story-bare-handed', { who: names(seat) }),
  dropped: ({ seat, item }, names) => t('story-dropped', { who: names(seat), item: wareName(item) }),
  supplied: ({ seats }, names) =>
    t('story-supplied', { who: { and: seats.map(names) }, count: seats.length }),
  gave: ({ seat, other, ware }, names) =>
    t('story-gave', { who: names(seat), other: names(other), ware: wareName(ware) }),
  took: ({ seat, other, ware }, names) =>
    t('story-took', { who: names(seat), other: names(other), ware: wareName(ware) }),
  offered: ({ seat, other, gives, asks }, names) =>
    t('story-offered', {
      who: names(seat),
      other: names(other),
      gives: waresText(gives),
      asks: waresText(asks),
    }),
  traded: ({ other }, names) => t('story-traded', { who: names(other) }),
  declined: ({ seat }, names) => t('story-declined', { who: names(seat) }),
  withdrew: ({ seat }, names) => t('story-withdrew', { who: names(seat) }),
  'special-taken': ({ seat, special, person }, names) =>
    t('story-special-taken', { who: names(seat), special: wareName(special), person }),
  appeared({ cause, zombies }) {
    const commas = zombies.map((zombie) =>
      t('story-zombie-at', { zombie: zombieTag(zombie), cell: grid.name(zombie.cell) }),
    );
    return t(`story-appeared-${cause}`, { count: zombies.length, where: { commas } });
  },
  shambled: ({ steps }) => t('story-shambled', { count: steps.length, zombie: zombieTag(at(steps, 0)) }),
  mauled({ seat, zombies, rolls, health }, names) {
    const wounds = rolls.filter((roll) => roll >= BITE_HITS).length;
    const attack = {
      who: names(seat),
      count: zombies.length,
      zombies: { and: zombies.map((id) => zombieTag({ id })) },
      rolls: { commas: rolls },
    };
    return wounds > 0 ? t('story-mauled', { ...attack, wounds, health }) : t('story-missed', attack);
  },
  battered: ({ door, rolls, left }) =>
    t('story-battered', { building: doorOf(door), rolls: { commas: rolls }, left }),
  drifted: ({ zombies }) => t('story-drifted', { count: zombies.length }),
  'cards-taken': ({ seat, count, from }, names) =>
    from === null
      ? t('story-cards-drawn', { who: names(seat), count })
      : t('story-cards-passed', { who: names(seat), count, other: names(from) }),
  'card-seen': ({ cards }) => t('story-card-seen', { cards: cardsText(cards) }),
  'cards-called': ({ seats }, names) => t('story-cards-called', { who: { and: seats.map(names) } }),
  'cards-shown': ({ shown }, names) =>
    t('story-cards-shown', {
      shown: { and: shown.map(({ seat, card }) => t(`story-shows-${card}`, { who: names(seat) })) },
    }),
  turned: ({ seat, willing }, names) => t('story-turned', { who: names(seat), willing }),
  died({ seat, cell, cards, rises }, names) {
    const death = { who: names(seat), cell: grid.name(cell) };
    if (!cards) return t('story-put-down', death);
    return t('story-died', { ...death, holds: cards.length > 0, cards: cardsText(cards), rises });
  },
  fled: ({ seats, exit }, names) =>
    t('story-fled', { who: { and: seats.map(names) }, count: seats.length, exit }),
  round: ({ round, level }) =>
    level === null ? undefined : t('story-round', { round, level, zombies: spawnCount({ level }) }),
  event: ({ card, result }) =>
    t(`story-event-${result}`, {
      name: t(`event-${card}`),
      flavour: t(`event-${card}.flavour`),
      effect: effectText(EVENT_CARDS[card]),
    }),
  'no-time': ({ card }) => t(`story-no-time-${card}`),
  'last-infected': ({ seat }, names) => t('story-last-infected', { who: names(seat) }),
  // The ending, which follows the story, tells it.
  ended: () => undefined,
};

function tell<Kind extends Event['kind']>(
  kind: Kind,
  event: Event & { kind: Kind },
  names: Names,
): string | undefined {
  return STORY[kind](event, names);
}

export function narrate(event: Event, names: Names): string | undefined {
  return tell(event.kind, event, names);
}
