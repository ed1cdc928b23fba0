import { inLanguage, languageChoices, message, t } from '../../language/index.ts';
import { AUTO, suggestZones } from '../../matches/index.ts';
import { forgetQuestion } from '../../ui/pages/questions.ts';
import { privacyScreen, settingsScreen } from '../../ui/pages/settings.ts';
import { gamesScreen } from '../../ui/pages/status.ts';
import type { Screen } from '../../ui/screen.ts';
import type { Call } from '../interactions/call.ts';
import { suggestChoices, type Command, type Control } from './command.ts';

async function myGames({ matches, caller }: Call): Promise<Screen> {
  return gamesScreen(await matches.openOf(caller.userId), caller.userId);
}

async function settings(call: Call): Promise<Screen> {
  const names = ['remind', 'notify', 'quiet', 'zone', 'away', 'language'];
  const [remind, notify, quiet, zone, away, language] = names.map((name) => call.text(name));
  const typed = { remind, notify, quiet, zone, away, language, tips: call.flag('tips') };
  const profile = await call.matches.changeSettings(call.caller, typed);
  return inLanguage(profile.language ?? call.appLocale, () => settingsScreen(profile, call.now()));
}

export const personalCommands: readonly Command[] = [
  { path: 'games', summary: message('command-games'), run: myGames },
  {
    path: 'settings',
    summary: message('command-settings'),
    options: [
      { name: 'remind', summary: message('command-settings.remind') },
      {
        name: 'notify',
        summary: message('command-settings.notify'),
        choices: (['mention', 'dm', 'none'] as const).map((id) => ({ id, name: message(`notify-${id}`) })),
      },
      { name: 'quiet', summary: message('command-settings.quiet') },
      {
        name: 'zone',
        summary: message('command-settings.zone'),
        suggest: (_, typed) => suggestZones(typed),
      },
      { name: 'away', summary: message('command-settings.away') },
      { name: 'tips', summary: message('command-settings.tips'), kind: 'flag' },
      {
        name: 'language',
        summary: message('command-settings-language'),
        suggest: (_, typed) =>
          suggestChoices([{ id: AUTO, name: message('language-auto') }, ...languageChoices()], typed),
      },
    ],
    run: settings,
  },
  { path: 'privacy', summary: message('command-privacy'), run: ({ operator }) => privacyScreen(operator) },
];

export const personalControls = {
  games: myGames,
  async forget({ community, caller }, { subject }) {
    if (subject !== 'sure') return forgetQuestion();
    await community.forgetUser(caller.userId);
    return { content: t('forgotten') };
  },
} satisfies Record<string, Control>;
