import { word } from '../../../engine/index.ts';
import { GUARD_DUE } from '../components/event-deck.ts';
import { isPlace, ROADS, space, spacesOf, type SpaceId } from '../components/map.ts';
import { t } from '../locales/index.ts';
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

function contents(position: Position, at: SpaceId): string[] {
  return [
    ...position.units
      .filter((unit) => unit.at === at)
      .map((unit) => (unit.released ? pieceText(unit) : t('board-staying', { unit: pieceText(unit) }))),
    ...foesAt(position, at).map((foe) => `**${pieceText(foe)}**`),
    ...position.folk
      .filter((folk) => folk.at === at)
      .map(({ id, fleeing }) =>
        t(id === 'vips' ? 'board-vips' : fleeing ? 'board-refugees' : 'board-villagers'),
      ),
    ...(position.chaos.includes(at) ? [t('board-chaos')] : []),
    ...(position.barricades.includes(at) ? [t('board-barricade')] : []),
  ];
}

function spaceLine(position: Position, at: SpaceId): string | false {
  const here = contents(position, at);
  if (here.length === 0 && !isPlace(at)) return false;
  const label = t('board-space', { place: placeOf(at, '.label'), ground: space(at).ground });
  return here.length > 0 ? `- ${label}: ${here.join(', ')}` : `- ${label}`;
}

export function board(view: View): string {
  const { position } = view;
  const { camp, held, fallen } = position;
  const card = currentEvent(position);
  const warning = danger(view) ?? slightRisk(view);
  return lines(
    !position.result && t('panel-goal', GUARD_DUE),
    warning && `⚠️ ${warning}`,
    card && lines(eventRule(card), joined('labels', eventRows(card))),
    `${stocks(position)} · ${t('board-actions', { count: position.actions })}`,
    freeActionsText(position),
    inForce(position),
    cardAtStake(position.agenda.at(-1)),
    componentText(position),
    !position.result && outlook(position),
    t('board-key'),
    ...(['centre', 'hospital', 'lab'] as const).map((at) => spaceLine(position, at)),
    ...ROADS.flatMap((road) => [
      `**${word(roadName(road))}**`,
      ...spacesOf(road).map((at) => spaceLine(position, at)),
    ]),
    sentences(
      t('board-camp', { count: camp.length }),
      t('board-held', { any: held.length > 0, cards: { and: held.map(cardTitle) } }),
    ),
    fallen.length > 0 && t('board-dead', { heroes: { and: fallen.map((id) => nameOf(id)) } }),
    position.result
      ? lines(
          scoreSheetText(position),
          position.undrawn.length > 0 &&
            t('board-undrawn', { cards: { commas: position.undrawn.map(cardTitle) } }),
        )
      : t('board-deck', { count: view.eventsLeft }),
  );
}
