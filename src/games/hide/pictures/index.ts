import type { Pictures } from '../../../engine/index.ts';
import { COLOUR, drawCover } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { cornered } from '../rules/attack.ts';
import { questionFor } from '../rules/round.ts';
import { survivorsOf, zombiesOf } from '../rules/seating.ts';
import { seated, type View } from '../view.ts';
import { attackBands } from './attack.ts';
import { cardsBands, handBands } from './hand.ts';
import { briefBands, type Scene } from './seats.ts';
import { bannerBand, roundBanner, sheet, type Band } from './sheet.ts';
import { tableBands } from './table.ts';

function standings(scene: Scene): Band[] {
  const { table } = scene.view;
  return briefBands(scene, [...survivorsOf(table), ...zombiesOf(table)]);
}

/** An attack that has just happened takes the place of the table, over a summary of what follows it. */
function boardBands(scene: Scene): Band[] {
  const { table } = scene.view;
  const fresh = scene.events.some(({ kind }) => kind === 'attack' || kind === 'ate' || kind === 'turned');
  if (!table.attack || !(fresh || table.over || cornered(table))) return tableBands(scene);
  const next = cornered(table) ? [] : [bannerBand({ ...roundBanner(table), colour: COLOUR.slate })];
  return [...attackBands(scene, table.attack), ...next, ...standings(scene)];
}

function panelBands(scene: Scene): Band[] {
  const { table } = scene.view;
  const own = seated(scene.view);
  const question = questionFor(table, own.seat);
  if (question !== 'play' && question !== 'keep') return boardBands(scene);
  return [bannerBand(roundBanner(table)), ...cardsBands(own), ...standings(scene)];
}

export const pictures: Pictures<View, Event> = {
  board: (scene) => sheet(boardBands(scene)),
  panel: (scene) => sheet(panelBands(scene)),
  hand: (scene) => sheet(handBands(scene)),
  cover: () =>
    drawCover({
      title: 'Hide and Seek',
      tagline: 'Loot the town without being the loudest.',
      icon: 'hidden',
      colour: COLOUR.amber,
      facts: ['1-6 players', 'Cards'],
    }),
};
