import type { Pictures } from '../../../engine/index.ts';
import { COLOUR, drawCover } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { cornered } from '../rules/attack.ts';
import { questionFor } from '../rules/round.ts';
import { survivorsOf, zombiesOf } from '../rules/seating.ts';
import { seated, type View } from '../view.ts';
import { attackBands } from './attack.ts';
import { cardsBands, handBands } from './hand.ts';
import { briefBands, type Input } from './seats.ts';
import { bannerBand, roundBanner, sheet, type Band } from './sheet.ts';
import { positionBands } from './position.ts';

function summaryBands(input: Input): Band[] {
  const { position } = input.view;
  return briefBands(input, [...survivorsOf(position), ...zombiesOf(position)]);
}

/** An attack that has just happened takes the place of the position, over a summary of what follows it. */
function boardBands(input: Input): Band[] {
  const { position } = input.view;
  const fresh = input.events.some(({ kind }) => kind === 'attack' || kind === 'ate' || kind === 'turned');
  if (!position.attack || !(fresh || position.over || cornered(position))) return positionBands(input);
  const next = cornered(position) ? [] : [bannerBand({ ...roundBanner(position), colour: COLOUR.slate })];
  return [...attackBands(input, position.attack), ...next, ...summaryBands(input)];
}

function panelBands(input: Input): Band[] {
  const { position } = input.view;
  const own = seated(input.view);
  const question = questionFor(position, own.seat);
  if (question !== 'play' && question !== 'keep') return boardBands(input);
  return [bannerBand(roundBanner(position)), ...cardsBands(own), ...summaryBands(input)];
}

export const pictures: Pictures<View, Event> = {
  board: (input) => sheet(boardBands(input)),
  panel: (input) => sheet(panelBands(input)),
  hand: (input) => sheet(handBands(input)),
  cover: () =>
    drawCover({
      title: t('name'),
      tagline: t('picture-cover'),
      icon: 'hidden',
      colour: COLOUR.amber,
      facts: [t('picture-cover.players'), t('picture-cover.kind')],
    }),
};
