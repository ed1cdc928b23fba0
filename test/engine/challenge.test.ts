import { expect, test } from 'vitest';
import { z } from 'zod';
import { chooseChallenge, USUAL_EFFORT } from '../../src/engine/challenge/choose.ts';
import { CHALLENGE, defineGame, defineRuleset, dial, moveControl } from '../../src/engine/index.ts';
import { gameFrom, seal } from '../../src/engine/pack/sealing.ts';
import { message } from '../../src/language/index.ts';

const state = z.object({ steps: z.int(), points: z.int(), won: z.boolean().optional() });

/** So many steps, each worth a point if it is a stride, and then a roll that wins `chance` times in 100. A leap is two strides. */
function walk({ steps = 12, baseline = 'shuffle', chances = [300, 10], shortcut = false }) {
  const playing = (verb: string) => (_, moves) => moves.find(({ text }) => text === verb);
  const ruleset = defineRuleset({
    id: 'walk',
    schema: z.object({ chance: z.int() }),
    faults: () => [],
    make: ({ chance }) =>
      defineGame({
        id: 'walk',
        name: 'Walk',
        tagline: 'Walk',
        variants: [{ id: CHALLENGE, name: 'Walk', summary: 'Walk', players: { min: 1, max: 1 } }],
        saves: { schema: state },
        setup: () => ({ steps, points: 0 }),
        verbs: ['shuffle', 'stride', ...(shortcut ? ['leap'] : [])].map((name, points) => ({
          name,
          shortcut: name === 'leap',
          title: name,
          summary: name,
          choices: ({ steps }) => (steps >= points ? [null] : []),
          offer: () => ({ label: name }),
          apply(walked, _, __, referee) {
            walked.points += points;
            walked.steps -= Math.max(1, points);
            if (walked.steps === 0) walked.won = referee.chance.roll('end', 100, 'all') <= chance;
          },
        })),
        layout: ({ moves }) => ({
          rows: [
            { menu: 'Walk', entries: moves.map(moveControl) },
            { buttons: moves.filter((move) => move.shortcut).map(moveControl) },
          ],
        }),
        waiting: ({ steps }) => (steps > 0 ? [{ seat: 0, question: 'step' }] : []),
        view: (walked) => walked,
        outcome: ({ won, points }) =>
          won === undefined ? undefined : { winners: won ? [0] : [], score: points + 10 * +won },
        computer: playing('stride'),
        baselines: { trivial: { summary: baseline, play: playing(baseline) } },
        wording: { narrate: () => '', heading: () => '', board: () => '', ending: () => '' },
        audit: { census: () => ({}), redeal: () => undefined },
      }),
    challenge: {
      name: message('on'),
      summary: message('on'),
      scoring: message('on'),
      emoji: '🚶',
      players: 1,
      options: {},
      baselines: ['trivial'],
      draft: (_, brief) => ({ chance: dial(brief, chances[0], chances[1]) }),
    },
  });
  const words = { en: 'Walk' };
  const base = gameFrom(
    ruleset,
    seal({ format: 1, game: 'walk', name: words, summary: words, components: { chance: 0 } }),
  );
  return async (secret = 'aa', effort = USUAL_EFFORT) => {
    const chosen = await chooseChallenge(base, secret, effort, async () => undefined);
    return { ...chosen, chance: JSON.parse(chosen.pack.json).components.chance };
  };
}

const FEW = { ...USUAL_EFFORT, drafts: 20 };

test.each(['aa', 'bb', 'cc'])(
  'a game that is too easy is made harder until it is fair (%s)',
  async (secret) => {
    const { sound, chance, par } = await walk({})(secret);
    expect({ sound, par }).toEqual({ sound: true, par: 22 });
    expect(chance).toBeGreaterThanOrEqual(30);
    expect(chance).toBeLessThanOrEqual(70);
  },
);

test('the same secret chooses the same, and another secret another deal', async () => {
  const choose = walk({});
  expect(await choose('aa')).toEqual(await choose('aa'));
  expect((await choose('bb')).seed).not.toBe((await choose('aa')).seed);
});

test.each([
  ['a baseline plays as well', { baseline: 'stride', chances: [50, 50] }],
  ['it takes 18 taps', { steps: 9, chances: [50, 50] }],
  ['it takes 42 taps', { steps: 21, chances: [50, 50] }],
  ['it is nearly always won', { chances: [85, 85] }],
  ['it is nearly always lost', { chances: [15, 15] }],
])('there is still a challenge, though not a sound one, if %s', async (_, flaw) => {
  expect(await walk(flaw)('aa', FEW)).toMatchObject({ sound: false, seed: expect.any(String) });
});

test('a shortcut counts as its one tap, however many moves it stands for', async () => {
  const long = { steps: 40, chances: [50, 50] };
  expect(await walk({ ...long, shortcut: true })()).toMatchObject({ sound: true });
  expect(await walk(long)('aa', FEW)).toMatchObject({ sound: false });
});
