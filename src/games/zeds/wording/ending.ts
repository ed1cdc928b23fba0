import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { epilogueOf, scoreOf, scoreSheet, turnsShort } from '../rules/ending.ts';
import { foesAt, unitAt } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { lines, sentences } from './joins.ts';
import { nameOf, roadName, signed } from './names.ts';

export function endingTitle({ result }: Position): string {
  return t(result === 'won' ? 'ending-won.title' : 'ending-lost.title');
}

export function verdict(pack: Pack, position: Position): string {
  const turn = position.events.length;
  if (position.result === 'won') return t('ending-won', { town: pack.town, turn });
  const due = turn + turnsShort(pack, position);
  const [zeds] = foesAt(position, 'centre');
  return zeds && position.breach
    ? t('ending-lost.breach', {
        zeds: nameOf(pack, zeds.id, '.opening'),
        road: roadName(pack, position.breach),
        turn,
        due,
      })
    : t('ending-lost', { turn, due });
}

export function scoreSheetText(pack: Pack, position: Position): string {
  const commas = scoreSheet(pack, position)
    .filter(({ count }) => count > 0)
    .map(({ what, points }) => t('ending-points', { what: t(`scored-${what}`), points: signed(points) }));
  return sentences(
    t('ending-score', { score: scoreOf(pack, position), sheet: { commas } }),
    t('ending-kills', { count: position.kills }),
  );
}

export function ending(pack: Pack, { position }: View): string {
  const { name, text } = epilogueOf(pack, position);
  return lines(
    sentences(
      t('ending-result', { title: endingTitle(position), verdict: verdict(pack, position) }),
      position.result === 'lost' && unitAt(position, 'centre') && t('ending-no-defence'),
    ),
    t('ending-epilogue', {
      score: scoreOf(pack, position),
      title: name,
      text,
    }),
  );
}
