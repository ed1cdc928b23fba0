import { at, type Names, type Text } from '../../../engine/index.ts';
import type { Event, Target } from '../events.ts';
import { t } from '../locales/index.ts';
import type { Weapon } from '../pack/index.ts';
import { BITE_HITS } from '../rules/combat/wounds.ts';
import { zombieTag } from '../rules/figures.ts';
import { isFirearm, isWeapon } from '../rules/traits.ts';
import { spawnCount } from '../rules/zombies/danger-zones.ts';
import {
  buildingName,
  cardsText,
  characterName,
  effectText,
  exitCardName,
  exitName,
  itemName,
  itemsText,
  oneOf,
  pilotNamed,
  placeName,
  wareName,
  waresText,
} from './names.ts';
import type { Pack } from '../pack/index.ts';

type Teller<Kind> = (event: Event & { kind: Kind }, names: Names) => string | undefined;

export const doorOf = (pack: Pack, door: number): Text =>
  buildingName(pack, at(pack.city.doors, door).building);

function targetName(pack: Pack, target: Target, names: Names): string {
  if (target.kind === 'door') return t('story-barricade', { building: doorOf(pack, target.id) });
  return target.kind === 'player' ? names(target.id) : zombieTag(target);
}

function mannerOf(pack: Pack, weapon: Weapon): string {
  if (!isWeapon(pack, weapon)) return weapon;
  return isFirearm(pack, weapon) ? 'fire' : 'swing';
}

function attacked(pack: Pack): Teller<'attacked'> {
  return ({ seat, target, weapon, rolls, hit, ammoSpent }, names) =>
    t('story-attacked', {
      who: names(seat),
      manner: mannerOf(pack, weapon),
      weapon: isWeapon(pack, weapon) ? oneOf(pack, weapon) : '',
      target: targetName(pack, target, names),
      rolls: { commas: rolls },
      struck: hit ? target.kind : 'nothing',
      ammoSpent,
    });
}

function tellers(pack: Pack): { readonly [Kind in Event['kind']]: Teller<Kind> } {
  return {
    briefed: ({ mission }) => t('story-briefed', { goal: pack.missions.get(mission).goal }),
    picked: ({ seat, character }, names) =>
      t('story-picked', { who: names(seat), character: characterName(pack, character) }),
    started: ({ first, grounded }, names) => t('story-started', { who: names(first), grounded }),
    walked({ seat, path, halted }, names) {
      const cell = at(path, path.length - 1);
      return t('story-walked', {
        who: names(seat),
        halted,
        cell: pack.grid.name(cell),
        place: placeName(pack, cell),
      });
    },
    waited: ({ seat }, names) => t('story-waited', { who: names(seat) }),
    pushed: ({ seat, other, to }, names) =>
      t('story-pushed', { who: names(seat), other: names(other), cell: pack.grid.name(to) }),
    checked: ({ seat, building, roll, barricades }, names) =>
      t('story-checked', { who: names(seat), building: buildingName(pack, building), roll, barricades }),
    opened({ seat, door, card }, names) {
      const opening = t('story-opened', { who: names(seat), building: doorOf(pack, door) });
      if (card === null) return opening;
      const { name, boxes } = at(pack.indoor, card);
      return `${opening} ${t('story-indoor-card', { card: name, boxes })}`;
    },
    barricaded: ({ seat, door }, names) =>
      t('story-barricaded', { who: names(seat), building: doorOf(pack, door) }),
    unbarred: ({ seat, door, left }, names) =>
      t('story-unbarred', { who: names(seat), building: doorOf(pack, door), left }),
    attacked: attacked(pack),
    healed: ({ seat, patient, health }, names) =>
      t('story-healed', { who: names(seat), self: patient === seat, patient: names(patient), health }),
    fed: ({ seat, health }, names) => t('story-fed', { who: names(seat), health }),
    'site-revealed'({ site, token }) {
      const cell = at(at(pack.city.sites, site), 0);
      const found = pack.tokens.get(token).effect.kind;
      return t(`story-site-${found}`, { place: placeName(pack, cell), cell: pack.grid.name(cell) });
    },
    'exit-revealed': ({ exit, card }) =>
      t('story-exit-revealed', { exit: exitName(exit), card: exitCardName(pack, card) }),
    looked: ({ seat }, names) => t('story-looked', { who: names(seat) }),
    'heliport-seen': ({ card }) =>
      t('story-heliport-seen', { ...pilotNamed(pack), card: exitCardName(pack, card) }),
    looted({ seat, building, card, items }, names) {
      const { name, zombie } = at(pack.looting, card);
      const find = { who: names(seat), card: name, items: itemsText(pack, items) };
      if (building === null) return items.length > 0 ? t('story-packed', find) : undefined;
      if (zombie) return t('story-looted-zombie', find);
      return t(items.length > 0 ? 'story-looted' : 'story-looted-nothing', find);
    },
    equipped: ({ seat, weapon }, names) =>
      weapon
        ? t('story-equipped', { who: names(seat), weapon: itemName(pack, weapon) })
        : t('story-bare-handed', { who: names(seat) }),
    dropped: ({ seat, item }, names) => t('story-dropped', { who: names(seat), item: wareName(pack, item) }),
    supplied: ({ seats }, names) =>
      t('story-supplied', { who: { and: seats.map(names) }, count: seats.length }),
    gave: ({ seat, other, ware }, names) =>
      t('story-gave', { who: names(seat), other: names(other), ware: wareName(pack, ware) }),
    took: ({ seat, other, ware }, names) =>
      t('story-took', { who: names(seat), other: names(other), ware: wareName(pack, ware) }),
    offered: ({ seat, other, gives, asks }, names) =>
      t('story-offered', {
        who: names(seat),
        other: names(other),
        gives: waresText(pack, gives),
        asks: waresText(pack, asks),
      }),
    traded: ({ other }, names) => t('story-traded', { who: names(other) }),
    declined: ({ seat }, names) => t('story-declined', { who: names(seat) }),
    withdrew: ({ seat }, names) => t('story-withdrew', { who: names(seat) }),
    'special-taken': ({ seat, special, person }, names) =>
      t('story-special-taken', { who: names(seat), special: wareName(pack, special), person }),
    appeared({ cause, zombies }) {
      const commas = zombies.map((zombie) =>
        t('story-zombie-at', { zombie: zombieTag(zombie), cell: pack.grid.name(zombie.cell) }),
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
      t('story-battered', { building: doorOf(pack, door), rolls: { commas: rolls }, left }),
    haunted: ({ seat, other, spares }, names) =>
      t('story-haunted', { who: names(seat), other: names(other), spares }),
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
      const death = { who: names(seat), cell: pack.grid.name(cell) };
      if (!cards) return t('story-put-down', death);
      return t('story-died', { ...death, holds: cards.length > 0, cards: cardsText(cards), rises });
    },
    fled: ({ seats, exit }, names) =>
      t('story-fled', { who: { and: seats.map(names) }, count: seats.length, exit }),
    round: ({ round, level }) =>
      level === null ? undefined : t('story-round', { round, level, zombies: spawnCount({ level }) }),
    event({ card, result }) {
      const { name, flavour, effect } = pack.events.get(card);
      return t(`story-event-${result}`, { name, flavour, effect: effectText(effect) });
    },
    'no-time': ({ card }) => t(`story-no-time-${card}`),
    'last-infected': ({ seat }, names) => t('story-last-infected', { who: names(seat) }),
    // The ending, which follows the story, tells it.
    ended: () => undefined,
  };
}

function tell<Kind extends Event['kind']>(
  pack: Pack,
  kind: Kind,
  event: Event & { kind: Kind },
  names: Names,
): string | undefined {
  return tellers(pack)[kind](event, names);
}

export function narrate(pack: Pack, event: Event, names: Names): string | undefined {
  return tell(pack, event.kind, event, names);
}
