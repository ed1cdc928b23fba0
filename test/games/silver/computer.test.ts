import { describe, expect, test } from 'vitest';
import { copy } from '../../../src/engine/copy.ts';
import type { Message } from '../../../src/engine/index.ts';
import { legalMoves } from '../../../src/engine/moves.ts';
import { playout } from '../../../src/engine/playout.ts';
import { quickRandom } from '../../../src/engine/random.ts';
import { setupFor } from '../../../src/engine/setup.ts';
import { message } from '../../../src/games/silver/locales/index.ts';
import { isInPlay } from '../../../src/games/silver/rules/figures.ts';
import { verdictOf } from '../../../src/games/silver/rules/rounds/victory.ts';
import { pack, scene, sheltered, silver } from './city.ts';

type Scene = ReturnType<typeof scene>;

describe('a queued plan', () => {
  /** Queues a plan for seat 0, lets something happen, and follows the plan through one turn. */
  function follow(match: Scene, plan: string, meanwhile: (match: Scene) => unknown = () => {}) {
    const queued = copy(match.view(0));
    meanwhile(match);
    const made: (string | Message)[] = [];
    while (made.at(-1) !== 'end') {
      const next = silver.plans.follow(plan, queued, match.view(0), legalMoves(silver, match.state, 0));
      if ('stop' in next) return [...made, next.stop];
      made.push(next.text);
      match.play(0, next.text, next.verb === 'fight' ? [8] : []);
    }
    return made;
  }
  const street = () => scene({ pilot: 'AD6', thug: 'A19' });

  test('walks as far as it can and ends the turn', () =>
    expect(follow(street(), 'gun-shop')).toEqual(['move y6', 'end']));
  test('holds', () => expect(follow(street(), 'hold')).toEqual(['end']));

  test.each<[Message, (match: Scene) => unknown]>([
    [message('stop-wounded'), (match) => (match.player(0).health -= 1)],
    [message('stop-zombie-near'), (match) => match.addZombies('AC4')],
    [message('stop-zombies-ahead', { cell: 'Y6' }), (match) => match.addZombies('X6')],
    [message('stop-exit-news'), (match) => (match.now().exits.pier.card = 'no-boat')],
    [message('stop-token-news'), (match) => (match.now().sites[0] = 'blocked')],
    [message('stop-other-turned'), (match) => (match.player(1).status = 'zombie')],
  ])('stops: %j', (reason, meanwhile) => expect(follow(street(), 'gun-shop', meanwhile)).toEqual([reason]));

  test('stops at a door, and never crosses the bridge unasked', () => {
    expect(follow(scene({ pilot: 'U6' }), 'gun-shop')).toEqual(['move s6', message('stop-door')]);
    const match = scene({ pilot: 'I21' });
    match.now().exits.bridge.card = 'bridge-standing';
    expect(follow(match, 'hold')).toEqual([message('stop-bridge')]);
  });

  test('to fight stops short of a crowd', () => {
    const match = scene({ pilot: 'X12', thug: 'A19' });
    match.addZombies('R12', 'R13', 'Q13');
    expect(follow(match, 'fight-bridge')).toEqual(['move t13', 'end']);
  });

  test('to fight takes on a zombie or two, but not three', () => {
    expect(follow(scene({ thug: 'AD6' }), 'fight-here', (match) => match.addZombies('AC6'))).toEqual([
      'fight z1',
      'end',
    ]);
    expect(
      follow(scene({ thug: 'AD6' }), 'fight-here', (match) => match.addZombies('AC6', 'AC5', 'AD5')),
    ).toEqual([message('stop-outnumbered')]);
  });
});

describe('the computer player', () => {
  const choice = (match: Scene) =>
    silver.computer(match.view(0), legalMoves(silver, match.state, 0), quickRandom(1)).text;

  /** It bluffs now and then, so a turning is looked for over several seeds. */
  const choices = (match: Scene) =>
    [1, 2, 3, 4, 5, 6].map(
      (seed) => silver.computer(match.view(0), legalMoves(silver, match.state, 0), quickRandom(seed)).text,
    );

  test('holds a boat for a friend who is near, but not for one across the city', () => {
    const [near, far] = ['AB20', 'AC8'].map((thug) => {
      const match = scene({ pilot: 'AB22', thug });
      match.now().exits.pier.card = 'boat-2';
      return choice(match);
    });
    expect([near, far]).toEqual(['end', 'launch']);
  });

  test('walks a Pilot in company the same way whatever the Pilot has seen, as the normal level does not', () => {
    const swayed = { normal: 0, absent: 0, best: 0 };
    const compare = (seat, state) => {
      const view = silver.view(state, seat);
      if (view.look === null || state.position.players.filter(isInPlay).length < 2) return 'normal';
      const moves = legalMoves(silver, state, seat);
      const sways = (play, veil = (seen) => seen) => {
        const [full, empty] = ['helicopter-4', 'no-helicopter'].map((look) =>
          play(veil({ ...view, look }), moves, quickRandom(1)),
        );
        return Number(full !== empty);
      };
      swayed.normal += sways(silver.levels.normal.play);
      swayed.absent += sways(silver.levels.normal.play, silver.standIn);
      swayed.best += sways(silver.computer);
      return 'normal';
    };
    for (let seed = 1; seed <= 20 && swayed.normal === 0; seed++)
      playout(silver, setupFor(silver, 'standard', 4), seed, compare);
    expect(swayed.normal).toBeGreaterThan(0);
    expect(swayed).toMatchObject({ absent: 0, best: 0 });
  });

  test('mostly turns as the last one alive, but not so surely that playing on proves it clean', () => {
    const match = sheltered(['pilot', 'doctor']);
    match.player(1).status = 'dead';
    match.deal(0, 'infected');
    const moves = legalMoves(silver, match.state, 0);
    const turnings = Array.from({ length: 40 }, (_, seed) =>
      silver.computer(match.view(0), moves, quickRandom(seed)),
    ).filter(({ verb }) => verb === 'turn');
    expect(turnings.length).toBeGreaterThan(20);
    expect(turnings.length).toBeLessThan(38);
  });

  /** In the School, with a zombie between the player and its boxes. */
  function besideZombie(character: string) {
    const match = scene({ [character]: 'AD11' });
    match.openUp('school');
    match.building('school').boxes = 2;
    match.addZombies('AD10');
    return match;
  }

  test('when frail, strikes and steps back rather than stand by a zombie that it has missed', () => {
    const match = besideZombie('pilot');
    match.player(0).health = 1;
    const hints = [];
    for (let move = choice(match); move !== 'end'; move = choice(match)) {
      hints.push(silver.wording.hint(match.view(0), move).move);
      match.play(0, move, move.startsWith('attack') ? [1] : []);
    }
    expect(hints).toEqual(['attack z1', 'attack z1', 'attack z1', 'dash to ab11']);
    expect(pack.grid.distance(match.player(0).cell, pack.grid.cell('AD10'))).toBe(2);
  });

  test('leaves a find that cannot fit, and drops nothing else in trying', () => {
    const match = sheltered(['pilot']);
    match.equip(0, 'gun', 'medkit', 'ammo', 'ammo');
    match.now().question = { kind: 'pack', seat: 0, found: ['medkit'] };
    expect(choice(match)).toBe('drop medkit');
  });

  test('shoves a dying friend out of a zombie’s reach', () => {
    const match = scene({ pilot: 'Y5', geek: 'Z5' });
    match.player(1).health = 1;
    match.addZombies('AA5');
    expect(choice(match)).toMatch(/^push geek/);
  });

  test('bars the door of a building that it is looting against a zombie outside', () => {
    const match = scene({ pilot: 'AC7' });
    match.openUp('school');
    match.building('school').boxes = 2;
    match.equip(0, 'barricade');
    match.addZombies('AC5');
    expect(choice(match)).toBe('barricade ac6');
  });

  test('offers a swap that suits both, and the other accepts', () => {
    const match = sheltered(['pilot', 'geek']);
    match.openUp('school');
    match.equip(0, 'ammo', 'medkit');
    match.equip(1, 'axe', 'bat');
    const made = [];
    do {
      const seat = match.now().question?.sent ? 1 : 0;
      made.push(
        silver.computer(match.view(seat), legalMoves(silver, match.state, seat), quickRandom(1)).text,
      );
      match.play(seat, made.at(-1));
    } while (match.now().question);
    expect(made).toEqual([
      'trade geek',
      expect.stringMatching(/^trade give/),
      expect.stringMatching(/^trade ask/),
      'trade send',
      'trade accept',
    ]);
  });

  test('is explained by a hint, which names the whole order', () => {
    const match = besideZombie('thug');
    expect(silver.wording.hint(match.view(0), choice(match))).toEqual({
      move: 'fight z1',
      reason: 'z1 is next to you, and bites when the zombies act.',
    });
    expect(silver.wording.hint(scene({ thug: 'AC6' }).view(0), 'move ac2').move).toBe('dash to ac2');
  });

  test('is said to be on the way to its goal as well, when its button names another building', () => {
    const match = scene({ pilot: 'F5' });
    match.equip(0);
    const hinted = (move: string) => [
      match.offers(0).find(({ text }) => text === move).label,
      silver.wording.hint(match.view(0), move).reason,
    ];
    expect(hinted('move d5')).toEqual([
      'To the Hospital door',
      'Fists will not get you through a crowd. The Hospital may hold a weapon.',
    ]);
    expect(hinted('move c5')).toEqual([
      'To the Chapel door',
      'This is also the way to the Hospital, which may hold a weapon.',
    ]);
  });

  test('turns with a bite rather than be found out at the card check', () => {
    const match = sheltered(['pilot', 'doctor']);
    match.deal(0, 'infected');
    match.now().round = 4;
    expect(choices(match)).toContain('turn doctor');
  });

  test.each([
    { round: 30, stamina: 4, turns: true },
    { round: 22, stamina: 4, turns: false },
    { round: 22, stamina: 1, turns: false },
  ])('judges by whole turns whether it is too late to escape: %j', ({ round, stamina, turns }) => {
    const match = scene({ thug: 'AD1', doctor: 'A19' });
    match.now().exits.pier.card = 'no-boat';
    match.deal(0, 'infected', 'clean');
    match.now().round = round;
    match.now().turn.stamina = stamina;
    expect(choices(match).includes('turn')).toBe(turns);
  });

  test('as a zombie, bites the weakest neighbour', () => {
    const match = sheltered(['pilot', 'thug', 'doctor']);
    match.player(0).status = 'zombie';
    expect(choice(match)).toBe('fight doctor');
  });

  test.each(silver.variants)('can win and can lose $id', ({ id, players }) => {
    const results = new Set<boolean>();
    for (let seed = 1; seed <= 40 && results.size < 2; seed++) {
      const { state } = playout(silver, setupFor(silver, id, players.min), seed, () => 'computer');
      results.add(verdictOf(pack, state.position, state.hands).side === 'living');
    }
    expect(results).toEqual(new Set([true, false]));
  });
});
