import { describe, expect, test } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { t } from '../../../src/games/silver/locales/index.ts';
import type { EventId, Exit, ExitCard } from '../../../src/games/silver/pack/index.ts';
import { grid, scene, sheltered } from './city.ts';

type Scene = ReturnType<typeof scene>;

function faceUp(match: Scene, exit: Exit, card: ExitCard) {
  match.now().exits[exit].card = card;
  return match;
}

function faceDown(match: Scene, exit: Exit, ...topFirst: ExitCard[]) {
  match.state.piles.exits[exit].faceDown = topFirst.toReversed();
  return match;
}

function toRoundFive(match: Scene, ...topFirst: EventId[]) {
  match.state.piles.events.faceDown = topFirst.toReversed();
  match.now().round = 4;
  match.finishRound();
}

describe('the bridge', () => {
  test('is turned over when seen, however far off', () => {
    const match = faceDown(scene({ pilot: 'K12' }), 'bridge', 'bridge-destroyed');
    match.play(0, 'move j12');
    expect(match.now().exits.bridge.card).toBe('bridge-destroyed');
  });

  test('is crossed by ending a turn on it, before the zombies act', () => {
    const match = faceUp(scene({ pilot: 'I20' }), 'bridge', 'bridge-standing');
    match.addZombies('J20');
    match.play(0, 'move i21');
    expect(match.outcome()).toBeUndefined();
    match.play(0, 'end');
    expect([match.outcome(), match.player(0).health]).toMatchObject([{ winners: [0] }, 6]);
  });

  test('cannot be entered once destroyed, or crossed by a zombie player', () => {
    expect(faceUp(scene({ pilot: 'I20' }), 'bridge', 'bridge-destroyed').moves(0)).not.toContain('move i21');
    const match = faceUp(scene({ pilot: 'I21', thug: 'AC8' }), 'bridge', 'bridge-standing');
    match.player(0).status = 'zombie';
    match.play(0, 'end');
    expect(match.player(0).status).toBe('zombie');
  });
});

describe('the helicopter', () => {
  test('the pilot alone gets a look on seeing the Hospital', () => {
    const match = faceDown(scene({ pilot: 'M9', thug: 'AC8' }), 'heliport', 'no-helicopter');
    match.now().looked = false;
    expect(match.play(0, 'move l9').undoable).toBe(false);
    expect([match.view(0).look, match.view(1).look, match.now().exits.heliport.card]).toEqual([
      'no-helicopter',
      null,
      null,
    ]);
    expect(match.events(0)).toContainEqual({ kind: 'heliport-seen', card: 'no-helicopter' });
    expect(JSON.stringify(match.events(1))).not.toContain('no-helicopter');
  });

  test('is turned over only from next to it, inside the Hospital', () => {
    const match = faceDown(scene({ thug: 'K4', pilot: 'AC8' }), 'heliport', 'helicopter-2');
    match.play(0, 'move k3');
    expect(match.now().exits.heliport.card).toBeNull();
    match.play(0, 'move k2');
    expect(match.now().exits.heliport.card).toBe('helicopter-2');
  });

  test('the pilot takes one of its seats', () => {
    const match = faceUp(scene({ thug: 'J2', pilot: 'J1', doctor: 'J1' }), 'heliport', 'helicopter-2');
    match.openUp('hospital');
    expect(match.refused(0, 'move j1')).toMatchObject({ id: 'walk-no-way' });
  });

  test('only the pilot can start it, unless the match says that anyone may', () => {
    const cells = { thug: 'J1', pilot: 'J1' };
    expect(faceUp(scene(cells), 'heliport', 'helicopter-2').refused(0, 'launch')).toMatchObject({
      id: 'launch-needs-pilot',
    });
    const match = faceUp(scene(cells, { options: { pilot: 'anyone' } }), 'heliport', 'helicopter-2');
    match.play(0, 'launch');
    expect(match.outcome()).toMatchObject({ winners: [0, 1] });
  });
});

describe('a vehicle', () => {
  const boat = (cells: Record<string, string>) => faceUp(scene(cells), 'pier', 'boat-2');

  test('leaves once, for 2 stamina, with everyone aboard, after a warning about the rest', () => {
    const match = boat({ pilot: 'AB22', thug: 'AB22', doctor: 'AB21' });
    expect(match.offers(0).find(({ verb }) => verb === 'launch')?.confirm).toBe(
      t('offer-launch-behind', { who: seatNumbers(2) }),
    );
    match.now().turn.stamina = 1;
    expect(match.refused(0, 'launch')).toMatchObject({ id: 'no-stamina', cost: 2 });
    match.now().turn.stamina = 2;
    match.play(0, 'launch');
    expect(match.now().players.map(({ status }) => status)).toEqual(['fled', 'fled', 'living']);
    expect(match.moves(2)).not.toContain('move ab22');
  });

  test('is one cell: a zombie bites into it but stays out, and a gun reaches it from 3 but not 4', () => {
    const match = boat({ thug: 'Y20', pilot: 'AB22' });
    match.equip(0, 'gun', 'ammo');
    expect(match.moves(0)).toContain('attack pilot');
    match.play(0, 'move x20');
    expect(match.refused(0, 'attack pilot')).toMatchObject({ id: 'attack-out-of-range', range: 3 });
    match.put(0, 'AC8');
    match.addZombies('AB21');
    match.play(0, 'end', [5]);
    expect([match.player(1).health, match.zombies()]).toEqual([5, ['AB21']]);
    expect(match.moves(1)).toContain('attack z1');
  });

  test('keeps zombie players out, and puts out one who turns aboard', () => {
    const match = boat({ pilot: 'AB22', thug: 'AB22' });
    match.deal(0, 'infected');
    match.play(0, 'turn');
    expect(match.cellOf(0)).toBe('AB21');
    expect(match.refused(0, 'move ab22')).toMatchObject({ id: 'walk-not-for-zombies' });
  });

  test('cannot be entered when full, even to push', () => {
    const match = boat({ doctor: 'AB21', pilot: 'AB22', thug: 'AB22' });
    expect(match.moves(0).filter((text) => text.startsWith('push'))).toEqual([]);
  });

  test('a passenger can be pushed out of it', () => {
    const match = boat({ pilot: 'AB22', thug: 'AB22' });
    match.play(0, 'push thug ab21');
    expect([match.cellOf(1), match.stamina()]).toEqual(['AB21', 4]);
  });
});

describe('Events', () => {
  test('the first comes in round 5, with the new level, and none comes in round 30', () => {
    const match = sheltered(['pilot']);
    match.state.piles.events.faceDown = Array(10).fill('supply-drop');
    const rounds = [];
    while (match.now().round < 30) {
      match.finishRound();
      if (match.events().some(({ kind }) => kind === 'event'))
        rounds.push([match.now().round, match.now().level]);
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
    const match = faceDown(
      faceUp(scene({ pilot: 'AC8', thug: 'I21' }), 'bridge', 'bridge-standing'),
      'bridge',
      'bridge-destroyed',
    );
    match.now().first = 1;
    toRoundFive(match, 'air-strike');
    expect([match.now().exits.bridge.card, match.cellOf(1)]).toEqual(['bridge-destroyed', 'I20']);
  });

  test.each([
    ['pier', 'boat-4', 'pier-swarm'],
    ['heliport', 'helicopter-4', 'ward-breach'],
  ] as const)('one about a %s already seen is replaced by the next', (exit, card, event) => {
    const match = faceUp(sheltered(['pilot']), exit, card);
    toRoundFive(match, event, 'supply-drop');
    expect([match.zombies(), match.player(0).pack]).toEqual([[], ['ammo']]);
  });

  test('one about a closed exit does nothing, and is not replaced', () => {
    const match = faceUp(sheltered(['pilot']), 'pier', 'no-boat');
    toRoundFive(match, 'boat-thieves', 'supply-drop');
    expect([match.now().exits.pier.card, match.now().events]).toEqual(['no-boat', ['boat-thieves']]);
  });

  test('one about an unseen pier changes its top card, unseen', () => {
    const match = faceDown(sheltered(['pilot']), 'pier', 'boat-4', 'no-boat');
    toRoundFive(match, 'turning-tide');
    expect([match.now().exits.pier.card, match.state.piles.exits.pier.faceDown]).toEqual([null, ['no-boat']]);
  });

  test('a swarm gathers by its exit, and stays however long it is idle', () => {
    const match = sheltered(['pilot']);
    toRoundFive(match, 'pier-swarm');
    for (let round = 0; round < 4; round++) match.finishRound();
    expect(match.zombies()).toEqual(['AB21', 'AB20', 'AB19', 'AA20']);
  });

  test('the sewers send a zombie after each player outdoors, and sirens make the zombies act again', () => {
    const match = scene({ pilot: 'AC1', thug: 'AC8' });
    toRoundFive(match, 'sewers');
    expect(match.now().zombies.filter(({ stays }) => stays)).toMatchObject([{ cell: grid.cell('AD3') }]);
    const alarmed = scene({ pilot: 'W14' });
    alarmed.addZombies('W18');
    toRoundFive(alarmed, 'car-alarm');
    expect(alarmed.zombies()).toEqual(['W16']);
  });

  test('the radio turns the Heliport card over for all', () => {
    const match = faceDown(sheltered(['pilot']), 'heliport', 'helicopter-2');
    toRoundFive(match, 'radio-call');
    expect(match.now().exits.heliport.card).toBe('helicopter-2');
  });
});

describe('the end', () => {
  test.each([
    [1, 31],
    [6, 36],
  ])('with the bombs as No Time card %i, %i rounds are played', (place, rounds) => {
    const match = sheltered(['pilot']);
    match.state.piles.noTime.faceDown = ['bombs', ...Array(place - 1).fill('approaching')];
    let played = 0;
    for (; !match.outcome(); played++) match.play(0, 'end');
    expect([played, match.outcome(), match.player(0).status]).toMatchObject([
      rounds,
      { winners: [] },
      'dead',
    ]);
  });

  test('the bombs spare a zombie player, who wins', () => {
    const match = sheltered(['pilot', 'thug']);
    match.player(1).status = 'zombie';
    match.now().round = 30;
    match.state.piles.noTime.faceDown = ['bombs'];
    match.finishRound();
    expect(match.outcome()).toMatchObject({ winners: [1] });
  });

  test.each([
    ['clean', [0, 1]],
    ['infected', [1, 2]],
  ] as const)(
    'two escape, one with a card that is %s, past a zombie player and a body: %j win',
    (card, winners) => {
      const match = faceUp(
        scene({ pilot: 'AB22', thug: 'AB22', doctor: 'AC8', geek: 'AD8' }),
        'pier',
        'boat-2',
      );
      match.deal(1, card);
      match.player(2).status = 'zombie';
      match.player(3).status = 'dead';
      match.play(0, 'launch');
      expect(match.outcome()).toMatchObject({ winners });
      expect(match.view('spectator').hands?.[1]).toEqual([card]);
    },
  );

  test('an infected escape does not end the game early', () => {
    const match = faceUp(scene({ pilot: 'I21', thug: 'AC8' }), 'bridge', 'bridge-standing');
    match.deal(0, 'infected');
    match.play(0, 'end');
    expect([match.outcome(), match.view(1).hands]).toEqual([undefined, null]);
  });

  test('the last player, if infected, wins by turning', () => {
    const match = sheltered(['pilot', 'thug']);
    match.player(1).status = 'dead';
    match.deal(0, 'infected');
    match.play(0, 'turn');
    expect(match.outcome()).toMatchObject({ winners: [0] });
  });

  test('when every exit is known to be closed, even zombie players lose', () => {
    const match = faceDown(
      faceUp(scene({ thug: 'K12', doctor: 'AC8' }), 'pier', 'no-boat'),
      'bridge',
      'bridge-destroyed',
    );
    match.player(1).status = 'zombie';
    match.play(0, 'move j12');
    expect([match.now().ending, match.outcome()]).toMatchObject(['no-exit', { winners: [] }]);
  });
});
