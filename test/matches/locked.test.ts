import { expect, test } from 'vitest';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { openClub } from '../support/club.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { control } from '../support/players.ts';
import { says } from '../support/says.ts';

test('a rated lobby says so, and its terms hold from the first guest to the end', async () => {
  const club = await openClub({ worker: fewPictures(Infinity) });
  const [ann, ben, cat] = club.people;
  const lobby = () => textOf(club.posts()[0]);
  const set = (name, value) => club.say(ann, 'game option', { name, value });
  expect(await club.say(ann, 'game new', { game: 'door', rated: true }, ann.dm)).toMatch(
    says('rated-needs-server'),
  );
  await club.say(ann, 'game new', { game: 'door' });
  expect(await club.say(ann, 'game option')).not.toContain(t('option-rated'));

  await set('rated', 'on');
  expect(lobby()).toContain(t('lobby-rated.alone'));
  expect(await set('hints', 'on')).toContain(t('options-locked', { lobby: true }));
  await set('deadline', '2 days');
  await club.say(ben, 'game join');
  expect(lobby()).toContain(t('lobby-rated'));
  expect(await set('deadline', '1 hour')).toContain(t('options-locked', { lobby: true }));

  await set('rated', 'off');
  expect(textOf(club.lastPost())).toContain(`<@${ben.id}>`);
  expect(await club.match()).toMatchObject({ locked: false, hints: true });
  await set('rated', 'on');
  await club.say(ann, 'game addbot');
  expect(lobby()).toContain(t('lobby-rated.computers'));

  await club.say(cat, 'game join');
  await club.say(ann, 'game start');
  expect(await set('rated', 'off')).toContain(t('options-locked', { lobby: false }));
  const askToEnd = async (person) => {
    await person.press((await person.command(club.channel, 'game end')).message, control('end'));
    return (await club.match()).status;
  };
  expect([await askToEnd(ann), await askToEnd(ben), await askToEnd(cat)]).toEqual([
    'running',
    'running',
    'ended',
  ]);
});
