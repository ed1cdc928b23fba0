import { expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { t } from '../../src/language/index.ts';
import { buttonsOf, selectsOf, textOf } from '../../src/sandbox/index.ts';
import { HOUR } from '../../src/users/calendar.ts';
import { annAndBen, doorTurn, sketching } from '../reliability/watch.ts';
import { openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { message } from '../support/last-door/locales/index.ts';
import { controlFor, isMyTurn, panelFrom, takeTurn } from '../support/players.ts';

const withGame = (more) => annAndBen({ games: [{ ...lastDoor, ...more }], faulty: false });
const withWording = (wording, more = {}) =>
  withGame({ wording: { ...lastDoor.wording, ...wording }, ...more });
const actionsIn = ({ components }) => components.map(({ custom_id }) => custom_id.split(':')[0]);
const stopWhenAble = (moves) => moves.find(({ verb }) => verb === 'stop') ?? moves[0];

test('the picture and the danger are in the card, above the moves and four tools that keep their places', async () => {
  const { ann, panel } = await withWording({ danger: () => 'Look out' });
  const { message: braced } = await ann.press(panel, controlFor(panel, 'move', 'brace'));
  for (const { embeds, components } of [panel, braced]) {
    expect(embeds).toMatchObject([
      { description: expect.stringMatching(/^⚠️ Look out\n/), image: { url: /door-panel/ } },
    ]);
    expect(actionsIn(components.at(-1))).toEqual(['list', 'hint', 'undo', 'menu']);
  }
});

test("a game's pages are not game state, and a move that cannot be made says why", async () => {
  const layouts = {
    first: {
      rows: [
        {
          buttons: [
            { label: 'Ready', page: 'ready' },
            { label: 'Stop', why: 'Too *soon*' },
          ],
        },
      ],
    },
    ready: {
      prompt: 'How?',
      rows: [
        {
          menu: 'Pick',
          entries: [
            { label: 'Brace', move: 'brace' },
            { label: 'Run', why: 'No legs' },
          ],
        },
      ],
    },
  };
  const { club, ann, panel } = await withGame({ layout: ({ page = 'first' }) => layouts[page] });
  const before = await club.match();
  expect((await ann.press(panel, 'Stop')).message.content).toBe('> Too \\*soon\\*');
  const { message: ready } = await ann.press(panel, 'Ready');
  expect(ready.embeds[0].description).toMatch(/^How\?/);
  expect((await ann.select(panel, 'Pick', 'Run')).message.content).toBe('> No legs');
  expect(await club.match()).toEqual(before);
  await ann.select(panel, 'Pick', 'Brace');
  expect((await club.match()).play.moves).toBe(1);
  const stale = await ann.sendControl(panel, selectsOf(ready)[0].custom_id, { values: ['move:open'] }).answer;
  expect([stale.message.content, (await club.match()).play.moves]).toEqual([
    expect.stringContaining(t('panel-stale')),
    1,
  ]);
});

test('a shortcut is offered to people, but has no subcommand and is kept from the computer', async () => {
  const offered = [];
  const dash = { ...lastDoor.verbs[0], name: 'dash', shortcut: true };
  const computer = (_, moves) => (offered.push(...moves.map(({ verb }) => verb)), stopWhenAble(moves));
  const { club, ann, panel } = await withGame({ verbs: [dash, ...lastDoor.verbs], computer });
  expect(controlFor(panel, 'move', 'dash')).toBeDefined();
  await expect(ann.command(club.channel, 'door dash')).rejects.toThrow();
  await club.say(ann, 'hint');
  await club.say(ann, 'game option', { name: 'deadline', value: '1h' });
  await club.wait(HOUR);
  expect(new Set(offered)).toEqual(new Set(['open', 'brace', 'stop']));
});

test('the press that ends a solo turn rewrites its panel, and the next one shows what that tap did', async () => {
  const news = (events) =>
    events.flatMap(({ kind }) =>
      kind === 'stopped' || kind === 'fled' ? [{ text: 'Turn over', importance: 'routine' }] : [],
    );
  const club = await openClub({
    games: [{ ...lastDoor, wording: { ...lastDoor.wording, news } }],
    worker: sketching,
  });
  const [ann] = club.people;
  const first = await club.begin('door', [ann]);
  let panel = first;
  while (panel.id === first.id)
    panel = await panelFrom(
      ann.press(panel, controlFor(panel, 'move', 'stop') ?? controlFor(panel, 'move', 'open')),
    );
  await club.settle();
  const seen = ann.messages(club.channel);
  expect(seen.filter(isMyTurn)).toEqual([seen.at(-1)]);
  expect(seen.at(-1).content).toBe('Turn over');
  expect(
    buttonsOf(seen.find(({ id }) => id === first.id)).map(({ custom_id }) => custom_id.split(':')[0]),
  ).toEqual(['play']);
});

const ranked = () =>
  ['routine', 'critical', 'minor', 'serious', 'notable', 'minor', 'routine', 'routine'].map(
    (importance, index) => ({ text: `${importance} ${index}`, importance }),
  );

test('a post opens with who is called, then tells what matters most, and /log keeps the rest', async () => {
  const { club, ann, ben } = await withWording({ news: ranked });
  await doorTurn(ann, club.channel);
  await club.settle();
  const [call, ...rest] = club.lastPost().content.split('\n');
  expect(call).toMatch(new RegExp(`^<@${ben.id}> `));
  expect(rest).toEqual([
    'critical 1',
    'serious 3',
    'notable 4',
    'minor 2',
    'minor 5',
    'routine 0',
    `-# ${t('post-more', { count: 2 })}`,
  ]);
});

function planning(obstacle?) {
  return {
    question: 'turn',
    available: () => [{ id: 'peek', label: 'Peek' }],
    obstacle: () => obstacle,
    recap: (events) => `Opened ${events.filter(({ kind }) => kind === 'opened').length} for you`,
    follow: (_, queued, view, moves) =>
      view.opened === 0 && queued.doors - view.doors > 4 ? { stop: message('tagline') } : stopWhenAble(moves),
  };
}

async function queuePlan({ club, ben }) {
  const { message: waiting } = await ben.command(club.channel, 'play');
  return (await ben.select(waiting, controlFor(waiting, 'plan'), 'peek')).message;
}

test('catch-up leads with the plan that stopped, then what is gravest, then what the plan did', async () => {
  const news = () => ranked().slice(0, 3);
  const table = await withWording({ news, tips: () => [] }, { plans: planning() });
  const { club, ann, ben } = table;
  await queuePlan(table);
  for (let turn = 0; turn < 3; turn++) {
    await doorTurn(ann, club.channel);
    await club.wait(HOUR);
  }
  const { message: panel } = await ben.command(club.channel, 'play');
  expect(panel.content.split('\n').slice(1, 4)).toEqual([
    `**${t('plan-stopped', { plan: 'Peek', reason: message('tagline') })}**`,
    'critical 1',
    'Opened 2 for you',
  ]);
  await takeTurn(ben, club.channel, quickRandom(1), 1);
  expect(await club.say(ben, 'play')).not.toContain('Peek”');
});

test('a plan that cannot start says so when it is queued', async () => {
  const reason = message('stop.refusal');
  expect(textOf(await queuePlan(await withGame({ plans: planning(reason) })))).toContain(
    t('panel-plans.blocked', { reason }),
  );
});

test('computer players take the names of their game, marked as computers', async () => {
  const club = await openClub({
    games: [{ ...lastDoor, computerNames: [message('bracing')] }],
    worker: sketching,
  });
  await club.begin('door', [club.people[0]], { computers: 2 });
  const names = [t('computer-called', { name: message('bracing') }), t('computer-name', { number: 2 })];
  expect(club.posts()[0].content).toContain(names.join(', '));
});

test('a move that makes no news still shows that it was made', async () => {
  const { ann, panel } = await withWording({ news: () => [] });
  const { label, custom_id } = buttonsOf(panel)[1];
  expect((await ann.press(panel, custom_id)).message.content).toBe(t('panel-made', { move: label }));
});

test('after a tap, the lines that matter most read in the order of happening', async () => {
  const { ann, panel } = await withWording({ news: ranked });
  const { message: after } = await ann.press(panel, controlFor(panel, 'move', 'brace'));
  expect(after.content.split('\n')).toEqual(['critical 1', 'minor 2', 'serious 3', 'notable 4']);
});

test('no tip is spent on a panel that the post of its turn pushes off the screen', async () => {
  const tips = () => [1, 2, 3, 4].map((number) => ({ id: `${number}`, text: `Tip ${number}` }));
  const { club, ann } = await withWording({ tips });
  const panels = [await club.say(ann, 'play', { move: 'open' })];
  if ((await club.match()).participants[0].wait) panels.push(await club.say(ann, 'play', { move: 'stop' }));
  expect(panels.at(-1)).not.toContain('Tip');
  expect(await club.say(ann, 'play')).toContain(`Tip ${panels.length + 1}`);
});
