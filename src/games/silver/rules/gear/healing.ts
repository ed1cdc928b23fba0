import type { Message } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import type { Player } from '../../state.ts';
import { drawInfection } from '../combat/wounds.ts';
import { currentPlayer, missingHealth, playerOf } from '../figures.ts';
import { RANK, rankIf } from '../ranks.ts';
import { actor, livingActor, refusal, spend, type Rule } from '../stamina.ts';
import { hasFever, skillOf } from '../traits.ts';
import { giveUp } from './backpack.ts';
import { neighboursOf } from './gifts.ts';
import { restock } from './stock.ts';
import type { Pack } from '../../pack/index.ts';

interface Treatment {
  readonly patient: Player;
  readonly self: boolean;
}

export function healingOf(pack: Pack, healer: Player, patient: Player): number {
  const skill = skillOf(pack, healer.character, 'treat');
  return Math.min(
    missingHealth(pack, patient),
    skill?.[healer === patient ? 'self' : 'others'] ?? pack.healing,
  );
}

function patientSummary(pack: Pack): Message {
  const healer = pack.characters.all.find(({ skill }) => skill?.kind === 'treat');
  return healer ? message('verb-heal.patient', { healer: healer.name }) : message('verb-heal.who');
}

export function heal(pack: Pack): Rule<Treatment> {
  return {
    name: 'heal',
    title: message('verb-heal'),
    summary: message('verb-heal.summary'),
    parameters: [{ name: 'who', summary: patientSummary(pack), optional: true }],
    choices({ position }, seat) {
      const player = livingActor(position, seat, 1);
      if (!player?.pack.includes(pack.medkit)) return [];
      return [
        player,
        ...(skillOf(pack, player.character, 'treat') ? neighboursOf(pack, position, player) : []),
      ]
        .filter((patient) => missingHealth(pack, patient) > 0 || hasFever(pack, position))
        .map((patient) => ({ patient, self: patient === player }));
    },
    argsOf: ({ patient, self }) => (self ? [] : [patient.character]),
    offer({ position }, { patient, self }, names) {
      const gain = healingOf(pack, currentPlayer(position), playerOf(position, patient.seat));
      return {
        label: self ? t('offer-heal') : t('offer-heal-other', { who: names(patient.seat) }),
        detail: t('offer-heal-cost', { gain, buysTime: hasFever(pack, position) }),
        ...rankIf(gain >= pack.healing || hasFever(pack, position), RANK.heal),
      };
    },
    apply(state, seat, { patient }, referee) {
      const { position } = state;
      const player = playerOf(position, seat);
      spend(position, 1);
      giveUp(player, pack.medkit);
      restock(position, pack.medkit);
      patient.health += healingOf(pack, player, patient);
      referee.tell({ kind: 'healed', seat, patient: patient.seat, health: patient.health });
      if (hasFever(pack, position)) drawInfection(state, player, 1, referee);
    },
    refuse: (view, args) =>
      refusal(view, { cost: 1 }, (player) => {
        if (!player.pack.includes(pack.medkit)) return message('heal-no-medkit');
        if (args.length === 0) return message('heal-unhurt');
        return skillOf(pack, player.character, 'treat')
          ? message('heal-no-patient')
          : message('heal-not-doctor');
      }),
  };
}

export function feed(pack: Pack): Rule<Player> {
  return {
    name: 'feed',
    title: message('verb-feed'),
    summary: message('verb-feed.summary'),
    choices({ position }, seat) {
      const player = actor(position, seat, 1);
      if (player?.status !== 'zombie' || missingHealth(pack, player) === 0) return [];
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
}
