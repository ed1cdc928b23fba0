import { controlsOf, textOf } from '../../../src/sandbox/index.ts';
import { DAY } from '../../../src/users/calendar.ts';
import type { Club } from '../../support/club.ts';
import { controlFor, playOut } from '../../support/players.ts';

/** Tries the bot's own commands before, during and after a game. Gives all that anyone was shown. */
export async function wordsOfBot(club: Club, game: string, language: string): Promise<string[]> {
  const [ann, ben, cat, dev] = club.people;
  const { channel } = club;
  const commands = await club.sandbox.requests.find(({ method }) => method === 'PUT').body;
  const tryAll = async (person) => {
    const alone = [
      'help',
      'rules',
      'games',
      'privacy',
      'settings',
      'stats',
      'play',
      'hand',
      'board',
      'log',
      'hint',
      'undo',
      'replay',
      'review',
      'learn',
      'find',
      'server setup',
      'server games',
      'league standings',
    ];
    const onGame = ['new', 'status', 'option', 'nudge', 'end', 'export', 'reclaim', 'move', 'resume'];
    for (const path of [...alone, ...onGame.map((name) => `game ${name}`)]) await club.say(person, path);
  };
  await tryAll(ann);
  await club.say(ann, 'settings', { remind: '2d', quiet: '2-3', away: '1h' });
  await club.say(ann, 'settings', { away: '4/5' });
  await club.say(ann, 'game new', { game });
  await club.say(ann, 'game option', { name: 'language', value: language });
  await tryAll(ben);
  for (const friend of [ben, cat]) await club.say(friend, 'game join');
  await club.say(ann, 'game addbot');
  await club.say(ann, 'game option', { name: 'deadline', value: '3d' });
  await club.say(ann, 'game start');
  for (const action of ['menu', 'list', 'hint', 'undo'] as const) {
    const { message } = await ann.command(channel, 'play');
    await ann.press(message, controlFor(message, action));
  }
  for (const person of [ann, ben, dev]) await tryAll(person);
  for (let day = 0; day < 4; day++) await club.wait(DAY);
  await club.say(ben, 'game pause');
  await club.say(ann, 'game pause');
  await tryAll(cat);
  await club.say(ann, 'game resume');
  await club.say(cat, 'game substitute', { user: dev.id });
  await club.say(dev, 'game join');
  await playOut(club);
  await tryAll(ann);

  const messages = club.people.flatMap((one) => [...one.messages(channel), ...one.messages(one.dm)]);
  const described = (parts) =>
    parts.flatMap((part) => [
      part.description_localizations?.[language] ?? part.description,
      ...described(part.options ?? []),
      ...(part.choices ?? []).map(({ name, name_localizations }) => name_localizations?.[language] ?? name),
    ]);
  const said = messages.flatMap((message) => [
    textOf(message),
    ...message.attachments.map(({ description }) => description),
    ...controlsOf(message)
      .flatMap((control) => [control, ...(control.options ?? [])])
      .flatMap(({ label, placeholder, description }) => [label, placeholder, description]),
  ]);
  // A game's own command is read with the rest of that game's words.
  return [...said, ...described(commands.filter(({ name }) => name !== game))].filter(Boolean);
}
