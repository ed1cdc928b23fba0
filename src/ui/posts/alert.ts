import type { Alert } from '../../health/alerts.ts';
import { t, word } from '../../language/index.ts';
import type { Screen } from '../screen.ts';
import { asText, bold, lines, timeOf } from '../text.ts';

const DETAILS_SHOWN = 3;

export function alertScreen({ kind, news, details }: Alert): Screen {
  const shown = details
    .slice(0, DETAILS_SHOWN)
    .map((detail) => word(detail, { written: asText, moment: timeOf }));
  const more = details.length - shown.length;
  return {
    content: lines(
      bold(t(`alert.${news}`, { subject: t(`alert-subject.${kind}`) })),
      ...(news === 'passed' ? [t('alert-at-the-time'), ...shown.map((line) => `> ${line}`)] : shown),
      more > 0 && t('alert-more', { count: more }),
    ),
  };
}
