import { describe, expect, test } from 'vitest';
import { heardBy } from '../../../src/engine/play.ts';
import { silver } from '../../../src/games/silver/index.ts';
import { begun, scene, sheltered } from './city.ts';

type Scene = ReturnType<typeof scene>;
const holding = (table: Scene, holder: number) =>
  Object.assign(table.now(), { special: { status: 'held', holder } });

describe('Very Important Person', () => {
  const variant = 'vip';

  test('starts armed, in a four-seat helicopter, with one Pier card; the third character picks itself', () => {
    const table = begun(['pilot', 'doctor', 'soldier'], { variant });
    expect([0, 1, 2].map(table.cellOf)).toEqual(['J1', 'J1', 'J1']);
    expect(table.now().players.map(({ hand }) => hand)).toEqual(['gun', 'gun', 'rifle']);
    expect([table.now().exits.heliport.card, table.state.piles.exits.pier.faceDown.length]).toEqual([
      'helicopter-4',
      1,
    ]);
  });

  test('the Pub draws no Indoor card, and the first inside escorts the civilian for 1 stamina a turn', () => {
    const table = scene({ pilot: 'R13' }, { variant });
    table.play(0, 'open r13', [1]);
    table.play(0, 'move r14');
    expect([table.zombies(), table.now().special, table.stamina()]).toEqual([
      [],
      { status: 'held', holder: 0 },
      4,
    ]);
    table.play(0, 'end');
    table.play(0, 'end');
    expect(table.stamina()).toBe(4);
  });

  test('nobody wins by leaving before the civilian', () => {
    const table = begun(['pilot'], { variant });
    table.play(0, 'launch');
    expect(table.outcome()).toEqual({ winners: [] });
  });

  test('leaving with the civilian wins, and so does leaving afterwards', () => {
    const table = scene({ pilot: 'J1', doctor: 'I21' }, { variant });
    table.now().exits.bridge.card = 'bridge-standing';
    holding(table, 0);
    table.play(0, 'launch');
    table.play(1, 'end');
    expect(table.outcome()).toEqual({ winners: [0, 1] });
  });

  test.each([
    ['zombie', [2]],
    ['dead', []],
  ] as const)(
    'an infected player who leaves early loses, and so do the clean: with the third a %s, %j win',
    (status, winners) => {
      const table = scene({ doctor: 'I21', pilot: 'J1', soldier: 'AC8' }, { variant });
      table.now().exits.bridge.card = 'bridge-standing';
      holding(table, 1);
      table.deal(0, 'infected');
      table.player(2).status = status;
      table.play(0, 'end');
      table.play(1, 'launch');
      expect(table.outcome()).toEqual({ winners });
    },
  );

  test('stepping onto the bridge ahead of the civilian takes a second tap', () => {
    const table = scene({ pilot: 'I20' }, { variant });
    table.now().exits.bridge.card = 'bridge-standing';
    const warning = () => table.offers(0).find(({ text }) => text === 'move i21')!.confirm;
    expect(warning()).toContain('you lose');
    holding(table, 0);
    expect(warning()).toBeUndefined();
  });

  test('an Event that discards the only Pier card closes the Pier', () => {
    const table = sheltered(['pilot'], { variant });
    table.state.piles.events.faceDown = ['turning-tide'];
    table.now().round = 4;
    table.finishRound();
    expect(table.now().exits.pier.gone).toBe(true);
    expect(table.story()).toContain('with none left, that exit is closed');
  });

  test('the civilian changes hands only by consent', () => {
    const table = sheltered(['pilot', 'doctor'], { variant });
    holding(table, 0);
    expect(table.refusal(0, 'give doctor civilian')).toContain('must agree');
    for (const step of ['doctor', 'give civilian', 'send']) table.play(0, `trade ${step}`);
    table.play(1, 'trade accept');
    expect(table.now().special?.holder).toBe(1);
  });

  test.each([
    ['AC3', 'AC1', 'turn', 1],
    ['AC3', 'AD3', 'tie', 0],
  ])(
    'an escort turns with friends at %s and %s: the nearest takes over, or the escort picks',
    (doctor, soldier, question, holder) => {
      const table = scene({ pilot: 'AC6', doctor, soldier }, { variant });
      holding(table, 0);
      table.deal(0, 'infected');
      table.play(0, 'turn');
      expect([table.waiting(), table.now().special?.holder]).toEqual([[{ seat: 0, question }], holder]);
    },
  );

  test('with nobody within five cells the civilian is lost, and the zombie player wins', () => {
    const table = scene({ pilot: 'AC6', doctor: 'W6' }, { variant });
    holding(table, 0);
    table.deal(0, 'infected');
    table.play(0, 'turn');
    expect([table.now().ending, table.outcome()]).toEqual(['escort-lost', { winners: [0] }]);
  });
});

describe('The Freedom', () => {
  const variant = 'freedom';

  test('starts in pairs indoors, with only the two-seat boat left', () => {
    const table = begun(['pilot', 'doctor', 'thug', 'soldier'], { variant });
    expect([table.building('Hospital').explored, table.building('Hardware Store').explored]).toEqual([
      true,
      true,
    ]);
    expect(
      [0, 1, 2, 3]
        .map(table.cellOf)
        .map((cell) => (cell < 'M' ? 'west' : 'east'))
        .sort(),
    ).toEqual(['east', 'east', 'west', 'west']);
    expect(Object.values(table.now().exits).map(({ card }) => card)).toEqual([
      'no-helicopter',
      'boat-2',
      'bridge-destroyed',
    ]);
  });

  test('one zombie waits behind the door of the Vet Clinic', () => {
    const table = scene({ pilot: 'B13', doctor: 'AC8', thug: 'AD8', soldier: 'AC9' }, { variant });
    table.play(0, 'open b13', [1]);
    expect(table.zombies()).toEqual(['B14']);
  });

  test('whoever starts the boat must hold the keys, which can be given or taken from a body', () => {
    const table = scene({ pilot: 'AB22', doctor: 'AB22', thug: 'AB21', soldier: 'AC9' }, { variant });
    holding(table, 2);
    table.player(2).status = 'dead';
    expect(table.refusal(0, 'launch')).toContain('must hold the boat keys');
    table.play(0, 'move ab21');
    table.play(0, 'search thug keys');
    table.play(0, 'give doctor keys');
    table.play(0, 'move ab22');
    table.play(0, 'end');
    table.play(1, 'launch');
    expect(table.outcome()).toEqual({ winners: [0, 1] });
  });
});

test('Watch your back deals everyone two secret cards from the usual deck', () => {
  const table = begun(['pilot', 'thug'], { variant: 'watch-your-back' });
  expect([
    table.view(0).cards.length,
    table.view(1).cards.length,
    table.state.piles.infection.faceDown.length,
  ]).toEqual([2, 2, 3]);
});

test('Not without my daughter needs no pilot, but needs Susan aboard', () => {
  const table = scene({ thug: 'J1', doctor: 'J2' }, { variant: 'daughter' });
  holding(table, 1);
  expect(table.refusal(0, 'launch')).toContain('until Susan is aboard');
  table.put(1, 'J1');
  table.play(0, 'launch');
  expect(table.outcome()).toEqual({ winners: [0, 1] });
});

describe('Keep running', () => {
  const variant = 'keep-running';
  const lastRound = (table: Scene) => {
    while (!table.outcome()) table.play(0, 'end');
    return [table.now().round, table.now().ending, table.outcome()];
  };

  test('two clean cards last until round 15, and there is no turning', () => {
    const table = sheltered(['pilot'], { variant });
    expect(table.refusal(0, 'turn')).toContain('no turning');
    expect(lastRound(table)).toEqual([15, 'fever', { winners: [] }]);
  });

  test('a medkit buys five more rounds', () => {
    const table = sheltered(['doctor'], { variant });
    table.play(0, 'heal');
    expect(lastRound(table)[0]).toBe(20);
  });

  test('no tip says that bites deal cards, or that escaping infected loses', () => {
    const table = scene({ doctor: 'AB7' }, { variant });
    table.addZombies('AC7');
    const told = [...table.play(0, 'heal').events, ...table.play(0, 'end', [6]).events];
    const tips = silver.wording.tips(table.view(0), heardBy(0, told)).map(({ text }) => text);
    expect(tips).toContain('A zombie rolls one die: 5 or 6 costs 1 health.');
    expect(tips.join()).not.toContain('Infection card');
  });

  test('a bite deals no card, and fleeing wins', () => {
    const table = scene({ pilot: 'AB22' }, { variant });
    table.now().exits.pier.card = 'boat-2';
    table.addZombies('AB21');
    table.play(0, 'end', [6]);
    expect(table.player(0).cards).toBe(3);
    table.play(0, 'launch');
    expect(table.outcome()).toEqual({ winners: [0] });
  });
});

test('friends who start a turn near the cheerleader gain 1 stamina', () => {
  const table = scene({ cheerleader: 'AC7', pilot: 'AC9', doctor: 'AC10' });
  const stamina = [table.stamina()];
  for (const seat of [0, 1]) {
    table.play(seat, 'end');
    stamina.push(table.stamina());
  }
  expect(stamina).toEqual([5, 6, 5]);
});
