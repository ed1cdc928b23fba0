import { at, type Names } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { wantsPilot } from '../rules/character-choice.ts';
import { isInPlay, livingPlayers, ownFigure, zombieTag } from '../rules/figures.ts';
import type { Trade } from '../rules/gear/trade.ts';
import { wareId } from '../rules/gear/wares.ts';
import { isOpenExit, LAUNCH_COST, launchFault, needsPilot } from '../rules/movement/exits.ts';
import { vehicleAt } from '../rules/movement/ground.ts';
import { holdsSpecial } from '../rules/special.ts';
import type { Player, Position, Tie, Ware } from '../state.ts';
import type { View } from '../view.ts';
import { pilotNamed, wareName, waresText } from './names.ts';

function tieText(pack: Pack, position: Position, { about, zombie }: Tie): string {
  if (about === 'heir') return t('ask-heir', { special: wareName(pack, wareId(pack, position, 'special')) });
  if (about === 'order' || about === 'place') return t(`ask-${about}`);
  return t(`ask-${about}`, { zombie: zombie === null ? t('ask-some-zombie') : zombieTag({ id: zombie }) });
}

function tradeText(
  pack: Pack,
  position: Position,
  trade: Trade,
  me: number,
  names: Names,
): string | undefined {
  const named = (wares: readonly Ware[]): string =>
    waresText(
      pack,
      wares.map((ware) => wareId(pack, position, ware)),
    );
  const terms = { gives: named(trade.gives), asks: named(trade.asks) };
  if (me === trade.seat)
    return t(trade.sent ? 'ask-trade-sent' : 'ask-trade-terms', { who: names(trade.other), ...terms });
  if (me !== trade.other) return undefined;
  const who = names(trade.seat);
  return trade.sent ? t('ask-trade-answer', { who, ...terms }) : t('ask-trade-wait', { who });
}

/** What a passenger who cannot start the vehicle is waiting for. */
function waitText(pack: Pack, position: Position, player: Player, names: Names): string | undefined {
  const vehicle = vehicleAt(pack, player.cell);
  if (!vehicle || !isOpenExit(pack, position, vehicle)) return undefined;
  if (!launchFault(pack, position, player, vehicle))
    return position.turn.stamina < LAUNCH_COST ? t('ask-wait-stamina', { cost: LAUNCH_COST }) : undefined;
  const others = livingPlayers(position).filter(({ seat }) => seat !== player.seat);
  const pilot = others.find(({ character }) => character === pack.pilot);
  if (pilot && vehicle === 'heliport' && needsPilot(pack, position))
    return t('ask-wait-pilot', { ...pilotNamed(pack), who: names(pilot.seat) });
  const holder = others.find(({ seat }) => holdsSpecial(position, seat));
  return (
    holder &&
    t('ask-wait-holder', {
      who: names(holder.seat),
      special: wareName(pack, wareId(pack, position, 'special')),
    })
  );
}

function askText(pack: Pack, { position }: View, player: Player, names: Names): string | undefined {
  const { question, turn, ending } = position;
  if (ending) return undefined;
  if (!question) {
    if (turn.seat !== player.seat) return undefined;
    return (
      waitText(pack, position, player, names) ??
      (turn.stamina > 0 ? t('ask-turn', { stamina: turn.stamina }) : t('ask-end'))
    );
  }
  switch (question.kind) {
    case 'trade':
      return tradeText(pack, position, question, player.seat, names);
    case 'show':
      return question.seats.includes(player.seat) ? t('ask-show') : undefined;
    case 'tie':
      return question.seat === player.seat ? tieText(pack, position, question) : undefined;
    case 'pack':
      return question.seat === player.seat
        ? t('ask-pack', { item: wareName(pack, at(question.found, 0)) })
        : undefined;
  }
}

export function prompt(pack: Pack, view: View, names: Names): string {
  const { position } = view;
  const player = ownFigure(view);
  if (!player)
    return wantsPilot(pack, position) ? t('ask-character-no-pilot', pilotNamed(pack)) : t('ask-character');
  if (position.chat && !position.ending && !isInPlay(player))
    return t(player.status === 'fled' ? 'panel-haunt-fled' : 'panel-haunt');
  return askText(pack, view, player, names) ?? t(`panel-${player.status}`);
}
