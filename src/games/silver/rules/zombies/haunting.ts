import { bestOf } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import type { Player, Position } from '../../state.ts';
import { isInPlay, livingPlayers, ownFigure, playerOf } from '../figures.ts';
import { RANK } from '../ranks.ts';
import type { Rule } from '../stamina.ts';

interface Haunt {
  readonly other: Player;
  readonly spares: boolean;
}

/** For each player whom the dead and the fled hunt, or else spare, the zombie nearest to them. */
export function hauntedZombies(pack: Pack, position: Position, spared: boolean): number[] {
  return (position.chat?.haunts ?? []).flatMap(({ other, spares }) => {
    const { status, cell } = playerOf(position, other);
    if (spares !== spared || status !== 'living') return [];
    return bestOf(position.zombies, (zombie) => -pack.grid.distance(zombie.cell, cell))?.id ?? [];
  });
}

/** Nobody is ever awaited for it. */
export const haunt: Rule<Haunt> = {
  name: 'haunt',
  title: message('verb-haunt'),
  summary: message('verb-haunt.summary'),
  parameters: [
    { name: 'who', summary: message('verb-haunt.who') },
    { name: 'mercy', summary: message('verb-haunt.mercy'), optional: true },
  ],
  choices({ position }, seat) {
    const { chat, players } = position;
    const player = players[seat];
    if (!chat || !player || isInPlay(player)) return [];
    const standing = chat.haunts.find((one) => one.seat === seat);
    return livingPlayers(position)
      .flatMap((other) => [false, true].map((spares) => ({ other, spares })))
      .filter(({ other, spares }) => standing?.other !== other.seat || standing.spares !== spares);
  },
  argsOf: ({ other, spares }) => (spares ? [other.character, 'spare'] : [other.character]),
  offer: (_, { other, spares }, names) => ({
    label: t('offer-haunt', { who: names(other.seat), spares }),
    detail: t('offer-haunt-cost', { spares }),
    rank: RANK.errand,
  }),
  apply({ position: { chat } }, seat, { other, spares }, referee) {
    if (!chat) return;
    const wish = { seat, other: other.seat, spares };
    chat.haunts = [...chat.haunts.filter((one) => one.seat !== seat), wish];
    referee.tell({ kind: 'haunted', ...wish });
  },
  refuse(view) {
    const player = ownFigure(view);
    return message(view.position.chat && player && !isInPlay(player) ? 'haunt-nobody' : 'haunt-not-fallen');
  },
};
