import type { Tip } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { alternativesOf } from '../../rules/change.ts';
import { ofKind } from '../../rules/hand.ts';
import { gearOf } from '../../rules/loot.ts';
import { questionFor } from '../../rules/round.ts';
import { isZombie, survivorsOf, zombiesOf } from '../../rules/seating.ts';
import type { View } from '../../view.ts';
import { forcedAlone } from './offers.ts';

export function tips(pack: Pack, view: View, events: readonly Event[]): Tip[] {
  const { position, own } = view;
  if (!own || position.over) return [];
  const question = questionFor(position, own.seat);
  const playing = question === 'play';
  const alive = !isZombie(own.player);
  const cardless =
    own.player.stage === 'done' && own.laid.length === 0 && position.attack?.round !== position.round;
  const strikes = events.flatMap((event) => (event.kind === 'strike' ? [event.strike] : []));
  const due = [
    ['commit', own.player.drewAhead === true && own.chosen.length === 0],
    ['change', alternativesOf(pack, own).length > 0],
    [position.players.length === 1 ? 'solo' : 'turn', playing],
    ['zombie', question === 'keep'],
    ['no-card', !alive && cardless],
    ['fight', strikes.some(({ fight }) => fight !== null)],
    ['keeping', playing && position.round > 1 && forcedAlone(pack, view)],
    ['numbers', playing],
    ['loot', playing && ofKind(pack, own.hand, 'scavenge').length > 0],
    ['weapon', playing && ofKind(pack, own.hand, 'weapon').length > 0],
    ['secret', question === 'keep' && zombiesOf(position).length > 1],
    ['found', alive && strikes.some(({ verdict }) => verdict !== 'hidden')],
    ['hunter', events.some((event) => event.kind === 'attack' && event.targets.length > 1)],
    ['hidden', alive && strikes.some(({ verdict }) => verdict === 'hidden')],
    ['horde', events.some(({ kind }) => kind === 'turned')],
    ['burden', playing && ofKind(pack, own.hand, 'burden').length > 0],
    [
      'backup',
      playing && (ofKind(pack, own.hand, 'hiding').length > 1 || ofKind(pack, own.hand, 'weapon').length > 1),
    ],
    ['keeping', own.player.kept.length > 0],
    ['last', alive && position.cardsLeft === 0 && survivorsOf(position).length > 1],
  ] as const;
  const ids = new Set(due.filter(([, applies]) => applies).map(([id]) => id));
  return [
    ...[...ids].map((id) => ({ id, text: t(`tip-${id}`) })),
    ...gearOf(pack, own.player.loot).map(({ id, name, power, amount }) => ({
      id,
      text: t('tip-gear', { card: name, power, amount }),
    })),
  ];
}
