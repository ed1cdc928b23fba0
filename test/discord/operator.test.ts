import { expect, test } from 'vitest';
import { inLanguage, languageChoices } from '../../src/language/index.ts';
import { operatorLines } from '../../src/ui/operator.ts';
import { heightOf, ONE_SCREEN } from '../../src/ui/fit.ts';
import { helpScreen } from '../../src/ui/pages/rules.ts';
import { privacyScreen } from '../../src/ui/pages/settings.ts';
import { MINUTE } from '../../src/users/calendar.ts';
import { annAndBen, doorTurn, sketching } from '../reliability/watch.ts';
import { inOrder, says } from '../support/says.ts';

const operator = { contact: 'zom_bie@example.org', privacyUrl: 'https://example.org/privacy_(bot)' };
const both = inOrder(
  says('operator.contact', { contact: '`zom_bie@example.org`' }),
  says('operator.policy', { link: '<https://example.org/privacy_%28bot%29>' }),
);

async function screens(options) {
  const { club, faults, ann } = await annAndBen(options);
  faults.serverError({ route: /threads/, times: Infinity });
  const fault = await club.say(ann, 'game new', { game: 'door', thread: true });
  expect(fault).toMatch(says('fault'));
  return { fault, help: await club.say(ann, 'help'), privacy: await club.say(ann, 'privacy') };
}

test("/help, /privacy and a fault give the operator's contact and policy", async () => {
  const shown = await screens({ operator, limits: { daysAfterRemoval: 30 } });
  for (const text of Object.values(shown)) expect(text).toMatch(both);
  expect(shown.privacy).toMatch(says('privacy-removal', { days: 30 }));
});

test('so do a damaged game and a computer that is stuck, but no ordinary refusal', async () => {
  const worker = (real) => ({ ...sketching(real), think: () => Promise.reject(new Error('Stuck')) });
  const { club, sandbox, ann, cat } = await annAndBen({ operator, worker });
  const [, other] = sandbox.server.channels;
  expect(await club.say(cat, 'game status', {}, other)).not.toMatch(both);
  await club.begin('door', [cat], { channel: other, computers: 1 });
  await doorTurn(cat, other);
  for (let tries = 0; tries < 4; tries++) await club.wait(MINUTE);
  expect(club.lastPost(other).content).toMatch(inOrder(says('news-computer-stuck'), both));

  await club.db().write((tx) => tx.match.updateMany({ data: { record: '{' } }));
  expect(await club.say(ann, 'play')).toMatch(inOrder(says('game-damaged'), both));
});

test('they say nothing of what the operator has not set', async () => {
  const shown = Object.values(await screens({})).join();
  for (const id of ['operator.contact', 'operator.policy', 'privacy-removal'] as const)
    expect(shown).not.toMatch(says(id));
});

test.each([
  ['https://discord.gg/a_b_c', '<https://discord.gg/a_b_c>'],
  ['https://example.org/>@everyone', '<https://example.org/%3E@everyone>'],
  ['@everyone **now**', '`@everyone **now**`'],
  ['https://[', '`https://[`'],
])('the contact %s is shown as %s', (contact, shown) => {
  expect(operatorLines({ contact })).toMatch(says('operator.contact', { contact: shown }));
});

test.each([helpScreen, privacyScreen])('%o fits a phone with the longest contact', (screen) => {
  const longest = { ...operator, contact: 'word '.repeat(20), daysAfterRemoval: 3650 };
  expect(heightOf(screen(longest), 'private')).toBeLessThanOrEqual(ONE_SCREEN);
});

test.each(languageChoices())('/privacy fits a phone in $id', ({ id }) => {
  const longest = { ...operator, contact: 'word '.repeat(20), daysAfterRemoval: 3650 };
  const screen = inLanguage(id, () => privacyScreen(longest));
  expect(heightOf(screen, 'private')).toBeLessThanOrEqual(ONE_SCREEN);
});
