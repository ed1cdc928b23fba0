import { describe, expect, test } from 'vitest';
import { grid, type Exit } from '../../../src/games/silver/components/city.ts';
import type { EventId } from '../../../src/games/silver/components/event-cards.ts';
import type { ExitCard } from '../../../src/games/silver/components/exits.ts';
import { scene, sheltered } from './city.ts';

type Scene = ReturnType<typeof scene>;

function faceUp(table: Scene, exit: Exit, card: ExitCard) {
  table.now().exits[exit].card = card;
  return table;
}

function faceDown(table: Scene, exit: Exit, ...topFirst: ExitCard[]) {
  table.state.piles.exits[exit].faceDown = topFirst.toReversed();
  return table;
}

function toRoundFive(table: Scene, ...topFirst: EventId[]) {
  table.state.piles.events.faceDown = topFirst.toReversed();
  table.now().round = 4;
  table.finishRound();
}

describe('the bridge', () => {
  test('is turned over when seen, however far off', () => {
    const table = faceDown(scene({ pilot: 'K12' }), 'bridge', 'bridge-destroyed');
    table.play(0, 'move j12');
    expect(table.now().exits.bridge.card).toBe('bridge-destroyed');
  });

  test('is crossed by ending a turn on it, before the zombies act', () => {
    const table = faceUp(scene({ pilot: 'I20' }), 'bridge', 'bridge-standing');
    table.addZombies('J20');
    table.play(0, 'move i21');
    expect(table.outcome()).toBeUndefined();
    table.play(0, 'end');
    expect([table.outcome(), table.player(0).health]).toEqual([{ winners: [0] }, 6]);
  });

  test('cannot be entered once destroyed, or crossed by a zombie player', () => {
    expect(faceUp(scene({ pilot: 'I20' }), 'bridge', 'bridge-destroyed').moves(0)).not.toContain('move i21');
    const table = faceUp(scene({ pilot: 'I21', thug: 'AC8' }), 'bridge', 'bridge-standing');
    table.player(0).status = 'zombie';
    table.play(0, 'end');
    expect(table.player(0).status).toBe('zombie');
  });
});

describe('the helicopter', () => {
  test('the pilot alone gets a look on seeing the Hospital', () => {
    const table = faceDown(scene({ pilot: 'M9', thug: 'AC8' }), 'heliport', 'no-helicopter');
    table.now().looked = false;
    expect(table.play(0, 'move l9').undoable).toBe(false);
    expect([table.view(0).look, table.view(1).look, table.now().exits.heliport.card]).toEqual([
      'no-helicopter',
      null,
      null,
    ]);
    expect(table.story(1)).not.toContain('empty');
  });

  test('is turned over only from next to it, inside the Hospital', () => {
    const table = faceDown(scene({ thug: 'K4', pilot: 'AC8' }), 'heliport', 'helicopter-2');
    table.play(0, 'move k3');
    expect(table.now().exits.heliport.card).toBeNull();
    table.play(0, 'move k2');
    expect(table.now().exits.heliport.card).toBe('helicopter-2');
  });

  test('the pilot takes one of its seats', () => {
    const table = faceUp(scene({ thug: 'J2', pilot: 'J1', doctor: 'J1' }), 'heliport', 'helicopter-2');
    table.openUp('Hospital');
    expect(table.refusal(0, 'move j1')).toContain('full seats');
  });

  test('only the pilot can start it, unless the table says that anyone may', () => {
    const cells = { thug: 'J1', pilot: 'J1' };
    expect(faceUp(scene(cells), 'heliport', 'helicopter-2').refusal(0, 'launch')).toContain('Only the Pilot');
    const table = faceUp(scene(cells, { options: { pilot: 'anyone' } }), 'heliport', 'helicopter-2');
    table.play(0, 'launch');
    expect(table.outcome()).toEqual({ winners: [0, 1] });
  });
});

describe('a vehicle', () => {
  const boat = (cells: Record<string, string>) => faceUp(scene(cells), 'pier', 'boat-2');

  test('leaves once, for 2 stamina, with everyone aboard, after a warning about the rest', () => {
    const table = boat({ pilot: 'AB22', thug: 'AB22', doctor: 'AB21' });
    expect(table.offers(0).find(({ verb }) => verb === 'launch')?.confirm).toBe(
      'This leaves Player 3 behind.',
    );
    table.now().turn.stamina = 1;
    expect(table.refusal(0, 'launch')).toContain('takes 2 stamina');
    table.now().turn.stamina = 2;
    table.play(0, 'launch');
    expect(table.now().players.map(({ status }) => status)).toEqual(['fled', 'fled', 'living']);
    expect(table.moves(2)).not.toContain('move ab22');
  });

  test('is one cell: a zombie bites into it but stays out, and a gun reaches it from 3 but not 4', () => {
    const table = boat({ thug: 'Y20', pilot: 'AB22' });
    table.equip(0, 'gun', 'ammo');
    expect(table.moves(0)).toContain('attack pilot');
    table.play(0, 'move x20');
    expect(table.refusal(0, 'attack pilot')).toContain('out of range');
    table.put(0, 'AC8');
    table.addZombies('AB21');
    table.play(0, 'end', [5]);
    expect([table.player(1).health, table.zombies()]).toEqual([5, ['AB21']]);
    expect(table.moves(1)).toContain('attack z1');
  });

  test('keeps zombie players out, and puts out one who turns aboard', () => {
    const table = boat({ pilot: 'AB22', thug: 'AB22' });
    table.deal(0, 'infected');
    table.play(0, 'turn');
    expect(table.cellOf(0)).toBe('AB21');
    expect(table.refusal(0, 'move ab22')).toContain('cannot enter a vehicle');
  });

  test('cannot be entered when full, even to push', () => {
    const table = boat({ doctor: 'AB21', pilot: 'AB22', thug: 'AB22' });
    expect(table.moves(0).filter((text) => text.startsWith('push'))).toEqual([]);
  });

  test('a passenger can be pushed out of it', () => {
    const table = boat({ pilot: 'AB22', thug: 'AB22' });
    table.play(0, 'push thug ab21');
    expect([table.cellOf(1), table.stamina()]).toEqual(['AB21', 4]);
  });
});

describe('Events', () => {
  test('the first comes in round 5, with the new level, and none comes in round 30', () => {
    const table = sheltered(['pilot']);
    table.state.piles.events.faceDown = Array(10).fill('supply-drop');
    const rounds = [];
    while (table.now().round < 30) {
      table.finishRound();
      if (table.events().some(({ kind }) => kind === 'event'))
        rounds.push([table.now().round, table.now().level]);
    }
    expect(rounds).toEqual([
      [5, 0.5],
      [10, 1],
      [15, 2],
      [20, 2.5],
      [25, 3],
    ]);
  });

  test('one about a bridge already seen applies, and the next card counts', () => {
    const table = faceDown(
      faceUp(scene({ pilot: 'AC8', thug: 'I21' }), 'bridge', 'bridge-standing'),
      'bridge',
      'bridge-destroyed',
    );
    table.now().first = 1;
    toRoundFive(table, 'air-strike');
    expect([table.now().exits.bridge.card, table.cellOf(1)]).toEqual(['bridge-destroyed', 'I20']);
  });

  test.each([
    ['pier', 'boat-4', 'pier-swarm'],
    ['heliport', 'helicopter-4', 'ward-breach'],
  ] as const)('one about a %s already seen is replaced by the next', (exit, card, event) => {
    const table = faceUp(sheltered(['pilot']), exit, card);
    toRoundFive(table, event, 'supply-drop');
    expect([table.zombies(), table.player(0).pack]).toEqual([[], ['ammo']]);
  });

  test('one about a closed exit does nothing, and is not replaced', () => {
    const table = faceUp(sheltered(['pilot']), 'pier', 'no-boat');
    toRoundFive(table, 'boat-thieves', 'supply-drop');
    expect([table.now().exits.pier.card, table.now().events]).toEqual(['no-boat', ['boat-thieves']]);
  });

  test('one about an unseen pier changes its top card, unseen', () => {
    const table = faceDown(sheltered(['pilot']), 'pier', 'boat-4', 'no-boat');
    toRoundFive(table, 'turning-tide');
    expect([table.now().exits.pier.card, table.state.piles.exits.pier.faceDown]).toEqual([null, ['no-boat']]);
  });

  test('a swarm gathers by its exit, and stays however long it is idle', () => {
    const table = sheltered(['pilot']);
    toRoundFive(table, 'pier-swarm');
    for (let round = 0; round < 4; round++) table.finishRound();
    expect(table.zombies()).toEqual(['AB21', 'AB20', 'AB19', 'AA20']);
  });

  test('the sewers send a zombie after each player outdoors, and sirens make the zombies act again', () => {
    const table = scene({ pilot: 'AC1', thug: 'AC8' });
    toRoundFive(table, 'sewers');
    expect(table.now().zombies.filter(({ stays }) => stays)).toMatchObject([{ cell: grid.cell('AD3') }]);
    const alarmed = scene({ pilot: 'W14' });
    alarmed.addZombies('W18');
    toRoundFive(alarmed, 'car-alarm');
    expect(alarmed.zombies()).toEqual(['W16']);
  });

  test('the radio turns the Heliport card over for all', () => {
    const table = faceDown(sheltered(['pilot']), 'heliport', 'helicopter-2');
    toRoundFive(table, 'radio-call');
    expect(table.now().exits.heliport.card).toBe('helicopter-2');
  });
});

describe('the end', () => {
  test.each([
    [1, 31],
    [6, 36],
  ])('with the bombs as No Time card %i, %i rounds are played', (place, rounds) => {
    const table = sheltered(['pilot']);
    table.state.piles.noTime.faceDown = ['bombs', ...Array(place - 1).fill('approaching')];
    let played = 0;
    for (; !table.outcome(); played++) table.play(0, 'end');
    expect([played, table.outcome(), table.player(0).status]).toEqual([rounds, { winners: [] }, 'dead']);
  });

  test('the bombs spare a zombie player, who wins', () => {
    const table = sheltered(['pilot', 'thug']);
    table.player(1).status = 'zombie';
    table.now().round = 30;
    table.state.piles.noTime.faceDown = ['bombs'];
    table.finishRound();
    expect(table.outcome()).toEqual({ winners: [1] });
  });

  test.each([
    ['clean', [0, 1]],
    ['infected', [1, 2]],
  ] as const)(
    'two escape, one with a card that is %s, past a zombie player and a body: %j win',
    (card, winners) => {
      const table = faceUp(
        scene({ pilot: 'AB22', thug: 'AB22', doctor: 'AC8', geek: 'AD8' }),
        'pier',
        'boat-2',
      );
      table.deal(1, card);
      table.player(2).status = 'zombie';
      table.player(3).status = 'dead';
      table.play(0, 'launch');
      expect(table.outcome()).toEqual({ winners });
      expect(table.view('spectator').hands?.[1]).toEqual([card]);
    },
  );

  test('an infected escape does not end the game early', () => {
    const table = faceUp(scene({ pilot: 'I21', thug: 'AC8' }), 'bridge', 'bridge-standing');
    table.deal(0, 'infected');
    table.play(0, 'end');
    expect([table.outcome(), table.view(1).hands]).toEqual([undefined, null]);
  });

  test('the last player, if infected, wins by turning', () => {
    const table = sheltered(['pilot', 'thug']);
    table.player(1).status = 'dead';
    table.deal(0, 'infected');
    table.play(0, 'turn');
    expect(table.outcome()).toEqual({ winners: [0] });
  });

  test('when every exit is known to be closed, even zombie players lose', () => {
    const table = faceDown(
      faceUp(scene({ thug: 'K12', doctor: 'AC8' }), 'pier', 'no-boat'),
      'bridge',
      'bridge-destroyed',
    );
    table.player(1).status = 'zombie';
    table.play(0, 'move j12');
    expect([table.now().ending, table.outcome()]).toEqual(['no-exit', { winners: [] }]);
  });
});
