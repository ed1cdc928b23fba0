import { expect, test } from 'vitest';
import { setupFor } from '../../src/engine/setup.ts';
import { games } from '../../src/games/index.ts';
import { openClub } from '../support/club.ts';
import { recorded } from './fixtures.ts';
import { onePicture } from './one-picture.ts';

const SUBCOMMAND = 1;
const releasedGames = recorded('games.json');

/** Whatever could be typed under the release can still be typed, and needs nothing more. */
function expectKept(released, current, parent = '') {
  for (const was of released) {
    const path = `${parent} ${was.name}`.trim();
    const now = current.find(({ name }) => name === was.name);
    expect.soft(now, path).toBeDefined();
    if (!now) continue;
    expect.soft(now.type, `type of ${path}`).toBe(was.type);
    expect.soft(now.contexts ?? [], path).toEqual(expect.arrayContaining(was.contexts ?? []));
    if (was.autocomplete) expect.soft(now.autocomplete, `autocomplete of ${path}`).toBe(true);
    const values = now.choices?.map(({ value }) => value);
    if (was.choices) expect.soft(values, `choices of ${path}`).toEqual(expect.arrayContaining(was.choices));
    else expect.soft(values, `${path} took any value`).toBeUndefined();
    expectKept(was.options ?? [], now.options ?? [], path);
  }
  // Discord's client fills in required options in their order, so fingers learn it.
  const required = (options) => options.filter((option) => option.required).map(({ name }) => name);
  expect
    .soft(required(current), `required options of ${parent}`)
    .toEqual(required(released).filter((name) => required(current).includes(name)));
  // A command that gains a subcommand can no longer be sent by itself.
  const nested = (options) => options.some(({ type }) => type === SUBCOMMAND);
  expect.soft(nested(current), `subcommands of ${parent}`).toBe(nested(released));
}

test('every released command, option and choice is registered', async () => {
  const { sandbox } = await openClub({ games, worker: onePicture });
  expectKept(recorded('commands.json'), sandbox.commands);
});

test('every released variant opens a lobby that offers its options and their values', async () => {
  const club = await openClub({ games, worker: onePicture });
  const [ann] = club.people;
  for (const { id: game, variants } of releasedGames) {
    for (const [index, { id: variant, options }] of variants.entries()) {
      const channel = club.sandbox.server.addChannel(`${game}-${variant}`);
      const offered = async (option: string, others = {}) =>
        (await ann.autocomplete(channel, 'game option', option, '', others)).map(({ value }) => value);
      // The first variant is the default.
      await ann.command(channel, 'game new', index === 0 ? { game } : { game, variant });
      expect(await club.match(channel)).toMatchObject({
        game: { id: game },
        variant,
        deadline: null,
        hints: true,
      });
      expect(await offered('name')).toEqual(expect.arrayContaining(Object.keys(options)));
      for (const [name, values] of Object.entries<string[]>(options))
        expect(await offered('value', { name }), `${game} ${name}`).toEqual(expect.arrayContaining(values));
    }
  }
});

test.each(releasedGames)('$id keeps its player counts, defaults, verbs, aliases and orders', (released) => {
  const game = games.find(({ id }) => id === released.id);
  for (const { id, players, defaults } of released.variants) {
    const { min, max } = game.variants.find((variant) => variant.id === id).players;
    expect(min, id).toBeLessThanOrEqual(players.min);
    expect(max, id).toBeGreaterThanOrEqual(players.max);
    expect(setupFor(game, id, players.min).options, id).toMatchObject(defaults);
  }
  const verbs = Object.fromEntries(game.verbs.map(({ name, aliases }) => [name, aliases ?? []]));
  for (const [name, aliases] of Object.entries<string[]>(released.verbs))
    expect(verbs[name], name).toEqual(expect.arrayContaining(aliases));
  expect(game.standingOrders.map(({ id }) => id)).toEqual(expect.arrayContaining(released.orders));
});
