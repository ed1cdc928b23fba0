import { capitalised, type Seat } from '../../../../engine/index.ts';
import type { Player, Position, Ware } from '../../state.ts';
import { livingPlayers, playerOf, playerTagged } from '../figures.ts';
import { isAdjacent } from '../movement/ground.ts';
import { RANK } from '../ranks.ts';
import { isEscort } from '../special.ts';
import { costText, dealingCost, livingActor, payToDeal, refusal, type Rule } from '../stamina.ts';
import { canSwap, swap, wareName, waresOf, wareWord } from './wares.ts';

interface Handover {
  readonly other: Player;
  readonly ware: Ware;
  readonly word: string;
}

export function neighboursOf(position: Position, player: Player): Player[] {
  return livingPlayers(position).filter(
    (other) => other !== player && isAdjacent(position, player.cell, other.cell),
  );
}

/** The neighbours with whom this seat can afford to deal now. */
export function partnersOf(position: Position, seat: Seat): Player[] {
  const player = livingActor(position, seat, 0);
  if (!player) return [];
  return neighboursOf(position, player).filter(
    (other) => position.turn.stamina >= dealingCost(position, other.seat),
  );
}

export const NO_NEIGHBOUR =
  'Name the character of a living player next to you, with no wall or barricade between.';

function handovers(position: Position, owner: Player, other: Player): Handover[] {
  return [...new Set(waresOf(position, owner))].map((ware) => ({
    other,
    ware,
    word: wareWord(position, ware),
  }));
}

export const give: Rule<Handover> = {
  name: 'give',
  title: 'Give or trade',
  summary: 'Hand a neighbour something that fits their pack. 1 stamina covers the whole exchange',
  parameters: [
    { name: 'who', summary: 'Their character, such as pilot' },
    { name: 'item', summary: 'What to give' },
  ],
  choices: ({ position }, seat) =>
    partnersOf(position, seat).flatMap((other) => {
      const player = playerOf(position, seat);
      // Escorting costs stamina, so it takes the other player's consent.
      return handovers(position, player, other).filter(({ ware }) =>
        ware === 'special'
          ? !isEscort(position, seat)
          : canSwap(position, player, other, { gives: [ware], asks: [] }),
      );
    }),
  argsOf: ({ other, word }) => [other.character, word],
  offer: ({ position }, { other, ware }, names) => ({
    label: `Give ${names(other.seat)} ${wareName(position, ware)}`,
    detail: `${costText(dealingCost(position, other.seat))}. Needs no answer`,
  }),
  apply({ position }, seat, { other, ware }, referee) {
    payToDeal(position, other.seat);
    swap(position, playerOf(position, seat), other, { gives: [ware], asks: [] });
    referee.tell({ kind: 'gave', seat, other: other.seat, ware: wareName(position, ware) });
  },
  refuse({ position, ...view }, [who, word], names) {
    const other = playerTagged(position, who);
    return refusal(
      { position, ...view },
      { cost: other ? dealingCost(position, other.seat) : 0 },
      (player) => {
        if (!other || !neighboursOf(position, player).includes(other)) return NO_NEIGHBOUR;
        const ware = waresOf(position, player).find((ware) => wareWord(position, ware) === word);
        if (!ware) return `Name something that you carry, as in \`give ${other.character} ammo\`.`;
        const why = ware === 'special' ? 'must agree to that' : 'has no room for that';
        return `${names(other.seat)} ${why}. Make an offer with \`trade ${other.character}\`.`;
      },
    );
  },
};

function bodiesUnder(position: Position, player: Player): Player[] {
  return position.players.filter(({ status, cell }) => status === 'dead' && cell === player.cell);
}

export const search: Rule<Handover> = {
  name: 'search',
  title: 'Search a body',
  summary: 'Take an item from a body in your cell. 1 stamina covers all that you take',
  parameters: [
    { name: 'who', summary: 'The dead character, such as pilot' },
    { name: 'item', summary: 'What to take' },
  ],
  choices({ position }, seat) {
    const player = livingActor(position, seat, 0);
    if (!player) return [];
    return bodiesUnder(position, player)
      .filter((body) => position.turn.stamina >= dealingCost(position, body.seat))
      .flatMap((body) => handovers(position, body, body))
      .filter(({ other, ware }) => canSwap(position, player, other, { gives: [], asks: [ware] }));
  },
  argsOf: ({ other, word }) => [other.character, word],
  offer: ({ position }, { other, ware }) => ({
    label: `Take ${wareName(position, ware)}`,
    detail: `${costText(dealingCost(position, other.seat))}. From the ${capitalised(other.character)}'s body`,
    ...(ware !== 'barricade' && { rank: RANK.loot }),
  }),
  apply({ position }, seat, { other, ware }, referee) {
    payToDeal(position, other.seat);
    swap(position, playerOf(position, seat), other, { gives: [], asks: [ware] });
    referee.tell({ kind: 'took', seat, other: other.seat, ware: wareName(position, ware) });
  },
  refuse(view, [who, word]) {
    const { position } = view;
    const body = playerTagged(position, who);
    return refusal(view, { cost: body ? dealingCost(position, body.seat) : 0 }, (player) => {
      if (!body || !bodiesUnder(position, player).includes(body)) {
        return "Stand on a dead player's cell, then name their character and an item, as in `search pilot gun`.";
      }
      const words = waresOf(position, body).map((ware) => wareWord(position, ware));
      return words.includes(word ?? '')
        ? 'Your pack has no room for that. Drop something first.'
        : `The body has ${words.join(', ') || 'nothing'}.`;
    });
  },
};
