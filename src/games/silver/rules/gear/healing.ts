import type { Player, Position } from '../../state.ts';
import { giveUp } from './backpack.ts';
import { currentPlayer, missingHealth, playerOf } from '../figures.ts';
import { neighboursOf } from './gifts.ts';
import { RANK, rankIf } from '../ranks.ts';
import { actor, livingActor, refusal, spend, type Rule } from '../stamina.ts';
import { drawInfection } from '../combat/wounds.ts';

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
  title: 'Medkit',
  summary: 'Use a medkit, for 1 stamina',
  parameters: [{ name: 'who', summary: "For the Doctor: a neighbour's character", optional: true }],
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
      label: self ? 'Use a medkit' : `Heal ${names(patient.seat)}`,
      detail: `1 stamina. Restores ${gain} health${buysTime(position) ? ' and adds a clean card' : ''}`,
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
      if (!player.pack.includes('medkit')) return 'You have no medkit. Loot boxes to find one.';
      if (args.length === 0) return 'You are at full health.';
      return player.character === 'doctor'
        ? 'Name the character of a wounded player next to you, or type just `heal` for yourself.'
        : 'Only the Doctor can treat others. Type just `heal`, or `give` them the medkit.';
    }),
};

export const feed: Rule<Player> = {
  name: 'feed',
  title: 'Fresh meat',
  summary: 'As a zombie on a body: regain 1 health for 1 stamina',
  parameters: [],
  choices({ position }, seat) {
    const player = actor(position, seat, 1);
    if (player?.status !== 'zombie' || missingHealth(player) === 0) return [];
    return position.players.some(({ status, cell }) => status === 'dead' && cell === player.cell)
      ? [player]
      : [];
  },
  argsOf: () => [],
  offer: () => ({ label: 'Feed', detail: '1 stamina. Restores 1 health', rank: RANK.heal }),
  apply({ position }, seat, player, referee) {
    spend(position, 1);
    player.health += 1;
    referee.tell({ kind: 'fed', seat, health: player.health });
  },
  refuse: (view) =>
    refusal(view, { cost: 1, undeadToo: true }, ({ status }) =>
      status === 'zombie'
        ? "To `feed`, you must be wounded and standing on a dead player's cell."
        : 'Only a zombie player can feed. Use a medkit with `heal`.',
    ),
};
