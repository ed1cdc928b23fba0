import { describe, expect, test } from 'vitest';
import { controlsIn } from '../../../src/engine/index.ts';
import { play, seatNumbers } from '../../../src/engine/play.ts';
import { quickRandom } from '../../../src/engine/random.ts';
import { waysOf } from '../../../src/games/silver/rules/movement/ways.ts';
import { buttonLines } from '../../../src/ui/fit.ts';
import { pagesOf, tapsTo } from '../../../src/contract/index.ts';
import { position } from '../../support/position.ts';
import { begun, city, grid, pack, scene, sheltered, silver } from './city.ts';
import { emptyEnds } from './taps.ts';

const inputOf = (match, seat = 0) => ({
  view: match.view(seat),
  moves: match.offers(seat),
  names: seatNumbers,
});
const controls = (match, page?: string) => controlsIn(match.layout(0, page));
const first = (match) => controls(match)[0];
const labelled = (match, label: string, page?: string) =>
  controls(match, page).find((control) => control.label.startsWith(label));

describe('routes', () => {
  test.each(['AC1', 'Q9', 'A5', 'V13', 'L7', 'AA9'])(
    'pressing the first button from %s gets to an exit, never visiting a cell twice',
    (start) => {
      const match = scene({ thug: start });
      match.now().exits.pier.card = 'boat-2';
      match.now().exits.bridge.card = 'bridge-standing';
      const visited = [start];
      while (first(match).move?.startsWith('head')) {
        match.play(0, first(match).move);
        match.now().turn.stamina = 4;
        expect(visited).not.toContain(match.cellOf(0));
        visited.push(match.cellOf(0));
      }
      expect([...city.exits.pier, ...city.exits.bridge]).toContain(match.player(0).cell);
    },
  );

  test('the exits have the same places wherever the player stands, and a closed one says why', () => {
    for (const cell of ['AC1', 'I15', 'M5']) {
      const match = scene({ thug: cell });
      expect(match.layout(0, 'routes').rows[0].buttons.map(({ label }) => label)).toEqual([
        'Heliport',
        'Pier',
        'Bridge',
      ]);
      expect(labelled(match, 'Heliport', 'routes').why).toBe('The Heliport is no way out: nobody can fly.');
    }
  });

  test('from every street cell, a step towards an exit takes 1 off the distance shown', () => {
    const match = scene({ pilot: 'AC1' });
    match.now().sites.fill('blocked');
    match.now().turn.stamina = 1;
    match.openUp('warehouse');
    const waysAt = (cell) => waysOf(pack, match.now(), { ...match.player(0), cell });
    const gains = grid.cells
      .filter((cell) => city.terrain(cell) === 'street')
      .flatMap((cell) =>
        waysAt(cell).flatMap(({ steps, walk }, exit) => (walk ? steps - waysAt(walk.cell)[exit].steps : [])),
      );
    expect(gains.length).toBeGreaterThan(500);
    expect(new Set(gains)).toEqual(new Set([1]));
  });

  test('where the way leads through a door, the first button opens it, or breaks its barricade', () => {
    const match = scene({ pilot: 'K5' });
    expect(first(match)).toEqual({ label: 'Open the door', move: 'open k5' });
    match.play(0, 'open k5', [4]);
    expect(first(match)).toMatchObject({ move: 'clear k5' });
    expect(labelled(match, 'Heliport', 'routes').why).toContain('through the Hospital door');
  });

  test('a blocked route names the zombie in the way', () => {
    const match = scene({ thug: 'Q8' });
    match.now().turn.stamina = 2;
    match.addZombies('Q7', 'Q9');
    expect(first(match).why).toBe('z2 blocks the way at Q9. Fight it, or go round.');
  });

  test('a launch that lacks stamina says so', () => {
    const match = scene({ thug: 'AB22' });
    match.now().exits.pier.card = 'boat-2';
    expect(first(match).move).toBe('launch');
    match.now().turn.stamina = 1;
    expect(first(match)).toMatchObject({ label: 'Wait aboard', move: 'end' });
    expect(silver.wording.prompt(match.view(0), seatNumbers)).toContain('Leaving takes 2 stamina');
  });

  test('a passenger gets in and ends in one tap, and is then told whom they wait for', () => {
    const match = scene({ thug: 'AC5', pilot: 'AD5' });
    match.openUp('hospital');
    match.now().exits.heliport.card = 'helicopter-2';
    const [pad] = city.exits.heliport;
    const beside = pad + grid.width;
    match.put(0, grid.name(beside));
    expect(match.play(0, labelled(match, 'Get in + end').move).turnEnded).toBe(true);
    match.play(1, 'end');
    expect(first(match)).toEqual({ label: 'Wait aboard', move: 'end', quiet: false });
    expect(controls(match).filter(({ label }) => /Take off|\+ end/.test(label))).toEqual([]);
    expect(silver.wording.prompt(match.view(0), seatNumbers)).toContain('Wait for Player 2: only the Pilot');
  });

  test('with no stamina End turn comes first, and gear that is not carried has no button', () => {
    const match = scene({ thug: 'AC5' });
    match.now().turn.stamina = 0;
    expect(controls(match).map(({ label }) => label)).toEqual(['End turn', 'Gear…']);
    expect(match.layout(0, 'other').rows[0].buttons.map(({ label }) => label)).toEqual(['Trade…']);
  });

  test('a mission’s errand comes before any exit, and a zombie hunts', () => {
    expect(first(begun(['thug'], { variant: 'daughter' }))).toEqual({
      label: 'Fetch Susan',
      move: 'head susan',
    });
    const match = scene({ thug: 'AC5', pilot: 'P12' });
    match.player(0).status = 'zombie';
    expect(first(match)).toEqual({ label: 'Hunt Player 2', move: 'head pilot' });
  });
});

describe('shortcuts', () => {
  function after(state, texts: string[]) {
    const random = quickRandom(3);
    const events = [];
    for (const text of texts) {
      const { step } = play(silver, state, { seat: 0, text, random }) as { step };
      state = step.state;
      events.push(...step.events);
    }
    return { state, events };
  }

  test('moving and ending is one tap, and does just what the two moves do', () => {
    const match = scene({ thug: 'AC5', pilot: 'AD5' });
    match.addZombies('X5');
    expect(tapsTo(silver, match.state, { seat: 0, text: controls(match)[1].move })).toBe(1);
    expect(after(match.state, ['dash to y5'])).toEqual(after(match.state, ['move y5', 'end']));
  });

  test('a walk that leaves stamina can end the turn too, and its button says what is lost', () => {
    const match = scene({ pilot: 'K7' });
    const { label, move } = controls(match)[1];
    expect(label).toBe('Go + end −3⚡');
    expect(labelled(match, 'Heliport + end −3⚡', 'routes').move).toBe(move);
    expect(tapsTo(silver, match.state, { seat: 0, text: move })).toBe(1);
    expect(after(match.state, [move])).toEqual(after(match.state, ['head heliport', 'end']));
  });

  test('a cell typed by itself is still a plain move', () => {
    const match = scene({ thug: 'AC5' });
    expect(match.play(0, 'y5').turnEnded).toBe(false);
  });

  test('the turn goes on if the walk is cut short by a discovery', () => {
    const match = begun(['athlete']);
    match.put(0, 'AA5');
    match.now().turn.stamina = 7;
    expect(match.play(0, 'dash to t5').turnEnded).toBe(false);
    expect(match.stamina()).toBeGreaterThan(0);
  });

  test('it is confirmed only where ending the turn leaves the city', () => {
    const match = scene({ thug: 'I19' });
    match.now().exits.bridge.card = 'bridge-standing';
    const confirmed = match.offers(0).filter(({ verb, confirm }) => verb === 'dash' && confirm);
    expect(confirmed.map(({ args }) => args[1]).toSorted()).toEqual(['bridge', 'i21', 'i22', 'j21', 'j22']);
    match.play(0, 'dash to bridge');
    expect(match.outcome()).toMatchObject({ winners: [0] });
  });

  test('it spares at least a third of the presses that only end a spent turn', () => {
    const { plain, withShortcut } = emptyEnds([1, 2], 2);
    expect(withShortcut).toBeLessThan((plain * 2) / 3);
  });

  test('a barricade takes two taps', () => {
    const match = scene({ doctor: 'K5' });
    match.equip(0, 'barricade');
    expect(tapsTo(silver, match.state, { seat: 0, text: 'barricade k5' })).toBe(2);
  });

  test('a trade is picked in two steps, and sent as if it had been typed', () => {
    const match = sheltered(['thug', 'doctor']);
    expect(labelled(match, 'Trade', 'other').page).toBe('trade-doctor');
    const { page } = labelled(match, 'Offer an axe', 'trade-doctor');
    const { move } = labelled(match, 'Ask for a medkit', page);
    expect(after(match.state, [move])).toEqual(
      after(match.state, ['trade doctor', 'trade give axe', 'trade ask medkit', 'trade send']),
    );
  });

  test('a trade that does not fit says whose pack is full', () => {
    const match = sheltered(['thug', 'athlete']);
    match.equip(0, 'medkit');
    match.equip(1, 'barricade', 'barricade', 'ammo');
    expect(labelled(match, 'Ask for ammo', 'trade-athlete-medkit').why).toBe(
      'Player 2 has no room for that.',
    );
    for (const text of ['trade athlete', 'trade give medkit']) match.play(0, text);
    expect(first(match)).toEqual({ label: 'Send', why: 'Player 2 has no room for that.' });
  });

  test('a full pack offers its medkit before a box is opened, and after', () => {
    const match = sheltered(['athlete']);
    match.openUp('school');
    match.building('school').boxes = 1;
    match.equip(0, 'medkit');
    match.player(0).health = 3;
    expect(controls(match, labelled(match, 'Loot').page).map(({ move }) => move)).toEqual([
      'mend loot',
      'loot',
    ]);
    expect(after(match.state, ['mend loot'])).toEqual(after(match.state, ['heal', 'loot']));
    match.now().question = { kind: 'pack', seat: 0, found: ['medkit'] };
    const [{ move }] = controls(match, labelled(match, 'Use a medkit').page);
    expect(after(match.state, [move])).toEqual(after(match.state, ['drop medkit', 'heal']));
  });

  test('dropping gear is on no page of a turn', () => {
    const match = sheltered(['soldier', 'doctor']);
    const all = [...pagesOf(silver, inputOf(match)).values()].flatMap(({ layout }) => controlsIn(layout));
    expect(match.moves(0)).toContain('drop rifle');
    expect(all.filter(({ move }) => move?.startsWith('drop'))).toEqual([]);
  });
});

test.each(pack.missions.ids)('in %s, each row of a turn’s first page is one line on a phone', (variant) => {
  const match = position(silver, {
    variant,
    players: pack.missions.get(variant).players.min,
    options: { length: 'short' },
  });
  const random = quickRandom(1);
  const wrapped = new Set();
  for (let [wait] = match.waiting(); wait; [wait] = match.waiting()) {
    const { view, moves } = inputOf(match, wait.seat);
    for (const { buttons = [] } of silver.layout({ view, moves, names: () => 'Marta' }).rows) {
      const labels = buttons.map(({ label }) => label);
      if (buttonLines(labels) > 1) wrapped.add(labels.join(' | '));
    }
    match.play(
      wait.seat,
      silver.computer(
        view,
        moves.filter(({ shortcut }) => !shortcut),
        random,
      ).text,
    );
  }
  expect([...wrapped]).toEqual([]);
});
