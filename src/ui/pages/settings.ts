import { languageChoices, t } from '../../language/index.ts';
import { durationMessage, formatQuietHours, type Profile } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { operatorLines, type Operator } from '../operator.ts';
import type { Screen } from '../screen.ts';
import { heading, lines, small, smallPrint, timeOf } from '../text.ts';

export function settingsScreen(profile: Profile, now: number): Screen {
  const { notify, remindAfter, quiet, zone, tips } = profile;
  const away = profile.absences.find(({ from, until }) => from <= now && now < until);
  const chosen = languageChoices().find(({ id }) => id === profile.language);
  return {
    content: lines(
      heading(t('settings')),
      t('settings.notify', { how: t(`notify-${notify}`) }),
      remindAfter === null
        ? t('settings.no-reminders')
        : t('settings.reminders', { gap: durationMessage(remindAfter) }),
      quiet ? t('settings.quiet', { hours: formatQuietHours(quiet) }) : t('settings.no-quiet'),
      t(quiet && zone === 'UTC' ? 'settings.zone-unset' : 'settings.zone', { zone }),
      away ? t('settings.away', { until: timeOf(away.until, 'F') }) : t('settings.not-away'),
      t('settings.tips', { state: t(tips ? 'on' : 'off') }),
      t('settings-language', { language: chosen?.name ?? t('language-auto') }),
      small(t('settings.how')),
    ),
  };
}

export function privacyScreen(operator: Operator): Screen {
  const days = operator.daysAfterRemoval;
  const notes = lines(days !== undefined && t('privacy-removal', { days }), operatorLines(operator));
  return {
    content: lines(t('privacy'), smallPrint(notes)),
    rows: [row(button(controlId('forget'), t('button-forget')))],
  };
}
