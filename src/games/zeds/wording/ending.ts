import { t } from '../locales/index.ts';
import { epilogueOf, POINTS, scoreOf, scoreSheet, turnsShort } from '../rules/ending.ts';
import { foesAt, unitAt } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { lines, sentences } from './joins.ts';
import { nameOf, roadName, signed } from './names.ts';

export function endingTitle({ result }: Position): string {
  return t(result === 'won' ? 'ending-won.title' : 'ending-lost.title');
}

export function verdict(position: Position): string {
  const turn = position.events.length;
  if (position.result === 'won') return t('ending-won', { turn });
  const due = turn + turnsShort(position);
  const [zeds] = foesAt(position, 'centre');
  return zeds && position.breach
    ? t('ending-lost.breach', {
        zeds: nameOf(zeds.id, '.opening'),
        road: roadName(position.breach),
        turn,
        due,
      })
    : t('ending-lost', { turn, due });
}

export function scoreSheetText(position: Position): string {
  const commas = scoreSheet(position)
    .filter(({ count }) => count > 0)
    .map(({ what, count }) =>
      t('ending-points', { what: t(`scored-${what}`), points: signed(count * POINTS[what]) }),
    );
  return sentences(
    t('ending-score', { score: scoreOf(position), sheet: { commas } }),
    t('ending-kills', { count: position.kills }),
  );
}

export function ending({ position }: View): string {
  const { id } = epilogueOf(position);
  return lines(
    sentences(
      t('ending-result', { title: endingTitle(position), verdict: verdict(position) }),
      position.result === 'lost' && unitAt(position, 'centre') && t('ending-no-defence'),
    ),
    t('ending-epilogue', {
      score: scoreOf(position),
      title: t(`epilogue-${id}`),
      text: t(`epilogue-${id}.text`),
    }),
  );
}
