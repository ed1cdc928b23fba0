import type { Seat } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import type { Player, Position, Ware } from '../../state.ts';
import { characterName, samples, typedList, wareName } from '../../wording/names.ts';
import { livingPlayers, playerOf, playerTagged } from '../figures.ts';
import { isAdjacent } from '../movement/ground.ts';
import { RANK } from '../ranks.ts';
import { isBusy } from '../rounds/chat-pace.ts';
import { isEscort } from '../special.ts';
import { dealingCost, livingActor, payToDeal, refusal, type Rule } from '../stamina.ts';
import { canSwap, swap, wareId, waresOf } from './wares.ts';

interface Handover {
  readonly other: Player;
  readonly ware: Ware;
  readonly word: string;
}

export function neighboursOf(pack: Pack, position: Position, player: Player): Player[] {
  return livingPlayers(position).filter(
    (other) => other !== player && isAdjacent(pack, position, player.cell, other.cell),
  );
}

/** The neighbours with whom this seat can afford to deal now. */
export function partnersOf(pack: Pack, position: Position, seat: Seat): Player[] {
  const player = livingActor(position, seat, 0);
  if (!player) return [];
  return neighboursOf(pack, position, player).filter(
    (other) => position.turn.stamina >= dealingCost(position, other.seat) && !isBusy(position, other.seat),
  );
}

function handovers(pack: Pack, position: Position, owner: Player, other: Player): Handover[] {
  return [...new Set(waresOf(position, owner))].map((ware) => ({
    other,
    ware,
    word: wareId(pack, position, ware),
  }));
}

export function give(pack: Pack): Rule<Handover> {
  return {
    name: 'give',
    title: message('verb-give'),
    summary: message('verb-give.summary'),
    parameters: [
      { name: 'who', summary: message('verb-give.who', samples(pack)) },
      { name: 'item', summary: message('verb-give.item') },
    ],
    choices: ({ position }, seat) =>
      partnersOf(pack, position, seat).flatMap((other) => {
        const player = playerOf(position, seat);
        // Escorting costs stamina, so it takes the other player's consent.
        return handovers(pack, position, player, other).filter(({ ware }) =>
          ware === 'special'
            ? !isEscort(pack, position, seat)
            : canSwap(pack, position, player, other, { gives: [ware], asks: [] }),
        );
      }),
    argsOf: ({ other, word }) => [other.character, word],
    offer: ({ position }, { other, ware }, names) => ({
      label: t('offer-give', { who: names(other.seat), ware: wareName(pack, wareId(pack, position, ware)) }),
      detail: t('offer-give-cost', { cost: dealingCost(position, other.seat) }),
    }),
    apply({ position }, seat, { other, ware }, referee) {
      payToDeal(position, other.seat);
      swap(pack, position, playerOf(position, seat), other, { gives: [ware], asks: [] });
      referee.tell({ kind: 'gave', seat, other: other.seat, ware: wareId(pack, position, ware) });
    },
    refuse(view, [who, word]) {
      const { position } = view;
      const other = playerTagged(position, who);
      return refusal(view, { cost: other ? dealingCost(position, other.seat) : 0 }, (player) => {
        if (!other || !neighboursOf(pack, position, player).includes(other))
          return message('give-no-neighbour');
        const { seat, character } = other;
        const ware = waresOf(position, player).find((ware) => wareId(pack, position, ware) === word);
        if (!ware) return message('give-not-carried', { character, ammo: pack.ammo });
        return message(ware === 'special' ? 'give-needs-consent' : 'give-no-room', {
          who: { seat },
          character,
        });
      });
    },
  };
}

function bodiesUnder(position: Position, player: Player): Player[] {
  return position.players.filter(({ status, cell }) => status === 'dead' && cell === player.cell);
}

export function search(pack: Pack): Rule<Handover> {
  return {
    name: 'search',
    title: message('verb-search'),
    summary: message('verb-search.summary'),
    parameters: [
      { name: 'who', summary: message('verb-search.who', samples(pack)) },
      { name: 'item', summary: message('verb-search.item') },
    ],
    choices({ position }, seat) {
      const player = livingActor(position, seat, 0);
      if (!player) return [];
      return bodiesUnder(position, player)
        .filter((body) => position.turn.stamina >= dealingCost(position, body.seat))
        .flatMap((body) => handovers(pack, position, body, body))
        .filter(({ other, ware }) => canSwap(pack, position, player, other, { gives: [], asks: [ware] }));
    },
    argsOf: ({ other, word }) => [other.character, word],
    offer: ({ position }, { other, ware }) => ({
      label: t('offer-search', { ware: wareName(pack, wareId(pack, position, ware)) }),
      detail: t('offer-search-cost', {
        cost: dealingCost(position, other.seat),
        character: characterName(pack, other.character),
      }),
      ...(ware !== pack.barricade && { rank: RANK.loot }),
    }),
    apply({ position }, seat, { other, ware }, referee) {
      payToDeal(position, other.seat);
      swap(pack, position, playerOf(position, seat), other, { gives: [], asks: [ware] });
      referee.tell({ kind: 'took', seat, other: other.seat, ware: wareId(pack, position, ware) });
    },
    refuse(view, [who, word]) {
      const { position } = view;
      const body = playerTagged(position, who);
      return refusal(view, { cost: body ? dealingCost(position, body.seat) : 0 }, (player) => {
        if (!body || !bodiesUnder(position, player).includes(body)) {
          return message('search-no-body', samples(pack));
        }
        const words = waresOf(position, body).map((ware) => wareId(pack, position, ware));
        return words.some((there) => there === word)
          ? message('search-no-room')
          : message('search-not-there', { wares: words.length > 0 ? typedList(words) : message('no-items') });
      });
    },
  };
}
