import { message, t } from '../../locales/index.ts';
import type { Player, Position } from '../../state.ts';
import { drawInfection } from '../combat/wounds.ts';
import { currentPlayer, missingHealth, playerOf } from '../figures.ts';
import { RANK, rankIf } from '../ranks.ts';
import { actor, livingActor, refusal, spend, type Rule } from '../stamina.ts';
import { giveUp } from './backpack.ts';
import { neighboursOf } from './gifts.ts';

interface Treatment {
  readonly patient: Player;
  readonly self: boolean;
}

export function healingOf(healer: Player, patient: Player): number {
  return Math.min(missingHealth(patient), healer === patient && healer.character === 'doctor' ? 3 : 2);
}

function buysTime({ mission }: Position): boolean {
  return mission === 'keep-running';
}

export const heal: Rule<Treatment> = {
  name: 'heal',
  title: message('verb-heal'),
  summary: message('verb-heal.summary'),
  parameters: [{ name: 'who', summary: message('verb-heal.who'), optional: true }],
  choices({ position }, seat) {
    const player = livingActor(position, seat, 1);
    if (!player?.pack.includes('medkit')) return [];
    return [player, ...(player.character === 'doctor' ? neighboursOf(position, player) : [])]
      .filter((patient) => missingHealth(patient) > 0 || buysTime(position))
      .map((patient) => ({ patient, self: patient === player }));
  },
  argsOf: ({ patient, self }) => (self ? [] : [patient.character]),
  offer({ position }, { patient, self }, names) {
    const gain = healingOf(currentPlayer(position), playerOf(position, patient.seat));
    return {
      label: self ? t('offer-heal') : t('offer-heal-other', { who: names(patient.seat) }),
      detail: t('offer-heal-cost', { gain, buysTime: buysTime(position) }),
      ...rankIf(gain >= 2 || buysTime(position), RANK.heal),
    };
  },
  apply(state, seat, { patient }, referee) {
    const { position } = state;
    const player = playerOf(position, seat);
    spend(position, 1);
    giveUp(player, 'medkit');
    position.stock.medkit += 1;
    patient.health += healingOf(player, patient);
    referee.tell({ kind: 'healed', seat, patient: patient.seat, health: patient.health });
    if (buysTime(position)) drawInfection(state, player, 1, referee);
  },
  refuse: (view, args) =>
    refusal(view, { cost: 1 }, (player) => {
      if (!player.pack.includes('medkit')) return message('heal-no-medkit');
      if (args.length === 0) return message('heal-unhurt');
      return player.character === 'doctor' ? message('heal-no-patient') : message('heal-not-doctor');
    }),
};

export const feed: Rule<Player> = {
  name: 'feed',
  title: message('verb-feed'),
  summary: message('verb-feed.summary'),
  choices({ position }, seat) {
    const player = actor(position, seat, 1);
    if (player?.status !== 'zombie' || missingHealth(player) === 0) return [];
    return position.players.some(({ status, cell }) => status === 'dead' && cell === player.cell)
      ? [player]
      : [];
  },
  offer: () => ({ label: t('offer-feed'), detail: t('offer-feed-cost'), rank: RANK.heal }),
  apply({ position }, seat, player, referee) {
    spend(position, 1);
    player.health += 1;
    referee.tell({ kind: 'fed', seat, health: player.health });
  },
  refuse: (view) =>
    refusal(view, { cost: 1, undeadToo: true }, ({ status }) =>
      status === 'zombie' ? message('feed-no-body') : message('feed-not-zombie'),
    ),
};
