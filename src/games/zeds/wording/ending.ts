import { t } from '../locales/index.ts';
import { epilogueOf, POINTS, scoreOf, scoreSheet, turnsShort } from '../rules/ending.ts';
import type { View } from '../view.ts';
import { lines, sentences } from './joins.ts';
import { nameOf, signed } from './names.ts';

export function ending({ position }: View): string {
  const { id } = epilogueOf(position);
  const { events, kills, fallen } = position;
  const turn = events.length;
  const commas = scoreSheet(position)
    .filter(({ count }) => count > 0)
    .map(({ what, count }) =>
      t('ending-points', { what: t(`scored-${what}`), points: signed(count * POINTS[what]) }),
    );
  return lines(
    position.result === 'won'
      ? t('ending-won', { turn })
      : t('ending-lost', { turn, due: turn + turnsShort(position) }),
    t('ending-epilogue', { title: t(`epilogue-${id}`), text: t(`epilogue-${id}.text`) }),
    t('ending-score', { score: scoreOf(position), sheet: { commas } }),
    sentences(
      t('ending-kills', { count: kills }),
      fallen.length > 0 && t('ending-fallen', { heroes: { and: fallen.map((hero) => nameOf(hero)) } }),
    ),
  );
}
