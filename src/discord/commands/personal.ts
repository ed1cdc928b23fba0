import { forget } from '../../matches/seats/forget-user.ts';
import type { Profile } from '../../users/profiles.ts';
import { gamesOf } from '../../matches/history/stats.ts';
import { changeSettings } from '../../users/settings.ts';
import { formatDuration, formatQuietHours, ZONES } from '../../users/typed-times.ts';
import { controlId } from '../../ui/control-id.ts';
import type { Call } from '../interactions/call.ts';
import { button, lines, row, type Screen } from '../../ui/screen.ts';
import { gamesScreen } from '../../ui/pages/status.ts';
import { matching, type Command, type Control } from './command.ts';
import { askFirst } from './manage.ts';

const NOTICES = { mention: 'A mention in the channel', dm: 'A DM', none: 'None' };

function settingsScreen(profile: Profile, now: number): Screen {
  const { notify, remindAfter, quiet, zone, tips } = profile;
  const away = profile.absences.find(({ until }) => until > now);
  return {
    content: lines(
      '### Your settings',
      `**Turn notices:** ${NOTICES[notify]}`,
      `**Reminders:** ${remindAfter === null ? 'Off' : `After ${formatDuration(remindAfter)}, then at growing gaps, five at most`}`,
      `**Quiet hours:** ${quiet ? formatQuietHours(quiet) : 'None'}`,
      `**Time zone:** \`${zone}\`${quiet && zone === 'UTC' ? '. Set `zone` if you live elsewhere, or your quiet hours will be off.' : ''}`,
      `**Away:** ${away ? `Until <t:${Math.floor(away.until / 1000)}:F>` : 'No'}`,
      `**Tips:** ${tips ? 'On' : 'Off'}`,
      '-# To change them: `/settings quiet:10pm-8am zone:Madrid`, `/settings remind:2d`, `/settings away:2 weeks`. They hold in all your games.',
    ),
  };
}

async function myGames({ services, caller }: Call): Promise<Screen> {
  return gamesScreen(await gamesOf(services, caller.userId), caller.userId);
}

const PRIVACY = lines(
  '### What I store about you',
  '- Your Discord id, and your display name in each game you joined.',
  '- Those games: their server and channel, every move, and who won.',
  '- Your `/settings`, the tips you have seen, and the id of our DM.',
  'I cannot read your messages. All of this stays in a database kept by whoever runs this bot, and goes to nobody else. Their daily backups last seven days.',
);

export const personalCommands: readonly Command[] = [
  { path: 'games', summary: 'List your games, those waiting for you first', run: myGames },
  {
    path: 'settings',
    summary: 'See or change your reminders, quiet hours and tips',
    options: [
      { name: 'remind', summary: 'How long before a first reminder: 2d, 12 hours or off' },
      {
        name: 'notify',
        summary: 'How you hear that it is your turn',
        choices: Object.entries(NOTICES).map(([value, name]) => ({ name, value })),
      },
      { name: 'quiet', summary: 'Hours in which you are never pinged: 22:00-08:00, 10pm-8am or off' },
      {
        name: 'zone',
        summary: 'Your time zone, such as Europe/Madrid',
        suggest: (_, typed) =>
          matching(
            ZONES.map((zone) => ({ name: zone, value: zone })),
            typed,
          ),
      },
      { name: 'away', summary: 'When you are back: 5 Jan, 10 days or off' },
      { name: 'tips', summary: 'Explain each rule the first time it matters', kind: 'flag' },
    ],
    async run(call) {
      const [remind, notify, quiet, zone, away] = ['remind', 'notify', 'quiet', 'zone', 'away'].map((name) =>
        call.text(name),
      );
      const profile = await changeSettings(call.services, call.caller.userId, {
        remind,
        notify,
        quiet,
        zone,
        away,
        tips: call.flag('tips'),
      });
      return settingsScreen(profile, call.services.now());
    },
  },
  {
    path: 'privacy',
    summary: 'See what is stored about you, or have it deleted',
    run: () => ({ content: PRIVACY, rows: [row(button(controlId('forget'), 'Delete my data'))] }),
  },
];

export const personalControls = {
  games: myGames,
  async forget({ services, caller }, { subject }) {
    if (subject !== 'sure') {
      const warning =
        'This deletes your settings and record, and takes your name out of every game. The computer takes your seat in those still running, for good. Messages already posted stay in Discord.';
      return askFirst(warning, 'forget', 'sure', 'Delete it all');
    }
    await forget(services, caller.userId);
    return { content: 'Your data is deleted.' };
  },
} satisfies Record<string, Control>;
