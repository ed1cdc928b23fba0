import { at, seatsOf, type Names, type Scene, type Seat } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { holdsTarget, noiseAt } from '../rules/noise.ts';
import { isZombie } from '../rules/seating.ts';
import { starsAt } from '../rules/winning.ts';
import type { Attack, Position } from '../state.ts';
import type { View } from '../view.ts';
import { heading } from './board.ts';
import { characterName, survivorLabel, zombieLabel } from './cards.ts';
import { goalLine } from './goal.ts';
import { outcomeText } from './story/ending.ts';

const ALT_TEXT_LIMIT = 1024;

function seatCaption(pack: Pack, position: Position, seat: Seat, who: string): string {
  const player = at(position.players, seat);
  if (isZombie(player)) return t('caption-zombie', { who });
  const commas = [
    t('stars', { stars: starsAt(pack, position, seat) }),
    ...(player.played.length > 0
      ? [t('caption-survivor.noise', { noise: noiseAt(pack, position, seat) })]
      : []),
    ...(player.kept.length > 0
      ? [t('caption-survivor.kept', { cards: { and: player.kept.map((id) => survivorLabel(pack, id)) } })]
      : []),
    ...(holdsTarget(position, seat) ? [t('caption-survivor.target')] : []),
  ];
  return t('caption-survivor', { who, labels: { commas } });
}

function attackCaptions(pack: Pack, { cards, strikes }: Attack, names: Names): string[] {
  return [
    t('caption-attack', { cards: { and: cards.map(({ card }) => zombieLabel(pack, card)) } }),
    ...strikes.map(({ seat, verdict }) => t('caption-strike', { who: names(seat), verdict })),
  ];
}

function positionCaption(pack: Pack, view: View, names: Names): string[] {
  const { position } = view;
  return [
    t('caption-heading', { heading: heading(view) }),
    ...(position.over ? [] : [goalLine(pack, view, names)]),
    ...seatsOf(position.players.length).map((seat) => seatCaption(pack, position, seat, names(seat))),
    ...(position.attack ? attackCaptions(pack, position.attack, names) : []),
  ];
}

function posterCaption(pack: Pack, { position }: View, names: Names): string {
  const fates = position.players.map(({ bittenIn }, seat) =>
    bittenIn === null
      ? t('caption-lived', { who: names(seat), stars: starsAt(pack, position, seat) })
      : t('caption-bitten', { who: names(seat), round: bittenIn }),
  );
  return [t('caption-poster'), outcomeText(pack, position, names), ...fates].join(' ');
}

/** Six long names and a mass attack can outrun the limit of alt text. What matters least comes last. */
function withinLimit(sentences: readonly string[]): string {
  const text = sentences.join(' ');
  return text.length <= ALT_TEXT_LIMIT ? text : withinLimit(sentences.slice(0, -1));
}

export function caption(pack: Pack, scene: Scene, view: View, names: Names): string {
  const { own } = view;
  if (scene === 'ending') return posterCaption(pack, view, names);
  if (scene === 'board' || !own)
    return withinLimit([t('caption-board'), ...positionCaption(pack, view, names)]);
  const cards = [
    ...[...own.hand, ...own.player.played].map((id) => survivorLabel(pack, id)),
    ...[...own.laid, ...own.dealt].map((id) => zombieLabel(pack, id)),
  ];
  const hand = t('caption-cards', { count: cards.length, cards: { and: cards } });
  return scene === 'hand'
    ? `${t('caption-character', { character: characterName(pack, own.player) })} ${hand}`
    : withinLimit([hand, ...positionCaption(pack, view, names)]);
}
