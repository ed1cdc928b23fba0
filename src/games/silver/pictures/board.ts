import type { PictureInput } from '../../../engine/index.ts';
import { drawCoordinates, MARGIN, wholeBoard } from '../../../render/board/index.ts';
import { COLOUR, drawBanner, picture, PICTURE_WIDTH, type Drawing } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { verdictOf, type Verdict } from '../rules/rounds/victory.ts';
import type { View } from '../view.ts';
import { drawCity } from './city/city.ts';
import { drawPieces, drawTraces } from './city/pieces.ts';
import { drawRuin } from './city/ruin.ts';
import { drawClock } from './clock.ts';
import { drawRoster, rosterHeight } from './roster.ts';
import type { Pack } from '../pack/index.ts';

const HEADER = { x: 20, y: 6, width: PICTURE_WIDTH - 40, height: 80 };
const MAP = { x: MARGIN, y: 122, width: PICTURE_WIDTH - 2 * MARGIN, height: 836 };

export const VERDICTS: Readonly<Record<Verdict['side'], { icon: string; colour: string }>> = {
  living: { icon: 'run', colour: COLOUR.amber },
  infected: { icon: 'biohazard', colour: COLOUR.bile },
  zombies: { icon: 'raise-zombie', colour: COLOUR.bile },
  nobody: { icon: 'skull-crack', colour: COLOUR.blood },
};

export function drawBoard(pack: Pack, { view, events, names }: PictureInput<View, Event>): Drawing {
  const { position, hands } = view;
  const camera = wholeBoard(pack.grid, MAP);
  const foot = camera.frame.y + camera.frame.height + MARGIN + 2;
  return picture(PICTURE_WIDTH, foot + rosterHeight(position.players.length) + 2, (pen) => {
    if (hands) {
      const { side } = verdictOf(pack, position, hands);
      drawBanner(pen, HEADER, {
        ...VERDICTS[side],
        title: t(`picture-verdict-${side}`),
        note: t('heading-round', { round: position.round }),
      });
    } else drawClock(pack, pen, HEADER, position);
    drawCoordinates(pen, camera);
    drawCity(pack, pen, camera, position);
    drawTraces(pack, pen, camera, position, events);
    drawPieces(pack, pen, camera, position, events);
    if (position.ending === 'bombed') drawRuin(pen, camera);
    drawRoster(pack, pen, { x: 12, y: foot, width: PICTURE_WIDTH - 24, height: 0 }, view, names);
  });
}
