import { word } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { HUB, isPlace, roadOf, space, type SpaceId } from '../pack/map.ts';
import { siegeOf } from '../pack/sieges.ts';
import { currentEvent, foesAt } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { eventRows, eventRule } from './cards.ts';
import { danger, slightRisk } from './danger.ts';
import { scoreSheetText } from './ending.ts';
import { outlook } from './fronts.ts';
import { joined, lines, sentences } from './joins.ts';
import { cardTitle, nameOf, pieceText, placeOf, roadName } from './names.ts';
import { componentText, freeActionsText, inForce, stocks } from './panel.ts';
import { cardAtStake } from './questions.ts';
import { guardDue, spelt } from './setting.ts';

function contents(pack: Pack, position: Position, at: SpaceId): string[] {
  return [
    ...position.units
      .filter((unit) => unit.at === at)
      .map((unit) =>
        unit.released ? pieceText(pack, unit) : t('board-staying', { unit: pieceText(pack, unit) }),
      ),
    ...foesAt(position, at).map((foe) => `**${pieceText(pack, foe)}**`),
    ...position.folk
      .filter((folk) => folk.at === at)
      .map(({ id, fleeing }) =>
        t(id === 'vips' ? 'board-vips' : fleeing ? 'board-refugees' : 'board-villagers'),
      ),
    ...(position.chaos.includes(at) ? [t('board-chaos')] : []),
    ...(position.barricades.includes(at) ? [t('board-barricade')] : []),
  ];
}

function spaceLine(pack: Pack, position: Position, at: SpaceId): string | false {
  const here = contents(pack, position, at);
  if (here.length === 0 && !isPlace(pack, at)) return false;
  const label = t('board-space', { place: placeOf(pack, at, '.label'), ground: space(pack, at).ground });
  return here.length > 0 ? `- ${label}: ${here.join(', ')}` : `- ${label}`;
}

export function board(pack: Pack, view: View): string {
  const { position } = view;
  const { camp, held, fallen } = position;
  const { from, to } = siegeOf(pack, position).due;
  const card = currentEvent(pack, position);
  const warning = danger(pack, view) ?? slightRisk(pack, view);
  return lines(
    !position.result && t('panel-goal', { due: guardDue(pack, position) }),
    warning && `⚠️ ${warning}`,
    card && lines(eventRule(pack, card), joined('labels', eventRows(pack, card))),
    `${stocks(position)} · ${t('board-actions', { count: position.actions })}`,
    freeActionsText(pack, position),
    inForce(position),
    cardAtStake(pack, position.agenda.at(-1)),
    componentText(pack, position),
    !position.result && outlook(pack, position),
    t('board-key'),
    ...HUB.map((at) => spaceLine(pack, position, at)),
    ...pack.roads.flatMap((road) => [
      `**${word(roadName(pack, road))}**`,
      ...roadOf(pack, road).spaces.map((at) => spaceLine(pack, position, at)),
    ]),
    sentences(
      t('board-camp', { count: camp.length }),
      t('board-held', { any: held.length > 0, cards: { and: held.map((id) => cardTitle(pack, id)) } }),
    ),
    fallen.length > 0 && t('board-dead', { heroes: { and: fallen.map((id) => nameOf(pack, id)) } }),
    position.result
      ? lines(
          scoreSheetText(pack, position),
          position.undrawn.length > 0 &&
            t('board-undrawn', { cards: { commas: position.undrawn.map((id) => cardTitle(pack, id)) } }),
        )
      : t('board-deck', { count: view.eventsLeft, last: spelt(to - from + 1), alone: from === to }),
  );
}
