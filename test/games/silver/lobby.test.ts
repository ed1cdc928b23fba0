import { expect, test } from 'vitest';
import { t } from '../../../src/language/index.ts';
import { textOf } from '../../../src/sandbox/index.ts';
import { openClub } from '../../support/club.ts';
import { control } from '../../support/players.ts';
import { says } from '../../support/says.ts';
import { silver } from './city.ts';

test('a default that departs from the printed rules is marked as a house rule, and the printed choice is not', async () => {
  const { name, choices } = silver.options.find(({ id }) => id === 'ties');
  const [auto, ask] = choices;
  const club = await openClub({ games: [silver] });
  const [ann] = club.people;
  await club.say(ann, 'game new', { game: 'silver' });
  const [lobby] = club.posts();
  expect(textOf(lobby)).toMatch(says('lobby-option', { name, value: auto.name, houseRule: true }));
  const { message: options } = await ann.press(lobby, control('options'));
  expect(textOf(options)).toMatch(says('options.house-rule-unless', { printed: ask.name }));
  await ann.select(options, control('setting'), 'ties');
  await ann.select(options, control('set', 'ties'), 'ask');
  await club.settle();
  expect(textOf(club.lastPost()).split('\n')).toContain(
    t('lobby-option', { name, value: ask.name, houseRule: false }),
  );
});
