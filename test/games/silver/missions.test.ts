import { describe, expect, test } from 'vitest';
import { heardBy } from '../../../src/engine/play.ts';
import { t } from '../../../src/games/silver/locales/index.ts';
import { begun, scene, sheltered, silver } from './city.ts';

type Scene = ReturnType<typeof scene>;
const holding = (match: Scene, holder: number) =>
  Object.assign(match.now(), { special: { status: 'held', holder } });

describe('Very Important Person', () => {
  const variant = 'vip';

  test('starts armed, in a four-seat helicopter, with one Pier card; the third character picks itself', () => {
    const match = begun(['pilot', 'doctor', 'soldier'], { variant });
    expect([0, 1, 2].map(match.cellOf)).toEqual(['J1', 'J1', 'J1']);
    expect(match.now().players.map(({ hand }) => hand)).toEqual(['gun', 'gun', 'rifle']);
    expect([match.now().exits.heliport.card, match.state.piles.exits.pier.faceDown.length]).toEqual([
      'helicopter-4',
      1,
    ]);
  });

  test('the Pub draws no Indoor card, and the first inside escorts the civilian for 1 stamina a turn', () => {
    const match = scene({ pilot: 'R13' }, { variant });
    match.play(0, 'open r13', [1]);
    match.play(0, 'move r14');
    expect([match.zombies(), match.now().special, match.stamina()]).toEqual([
      [],
      { status: 'held', holder: 0 },
      4,
    ]);
    match.play(0, 'end');
    match.play(0, 'end');
    expect(match.stamina()).toBe(4);
  });

  test('nobody wins by leaving before the civilian', () => {
    const match = begun(['pilot'], { variant });
    match.play(0, 'launch');
    expect(match.outcome()).toMatchObject({ winners: [] });
  });

  test('leaving with the civilian wins, and so does leaving afterwards', () => {
    const match = scene({ pilot: 'J1', doctor: 'I21' }, { variant });
    match.now().exits.bridge.card = 'bridge-standing';
    holding(match, 0);
    match.play(0, 'launch');
    match.play(1, 'end');
    expect(match.outcome()).toMatchObject({ winners: [0, 1] });
  });

  test.each([
    ['clean', [1]],
    ['infected', [1, 2]],
  ] as const)(
    'an infected player who leaves early changes nothing: with an escort who is %s, %j win',
    (card, winners) => {
      const match = scene({ doctor: 'I21', pilot: 'J1', soldier: 'AC8' }, { variant });
      match.now().exits.bridge.card = 'bridge-standing';
      holding(match, 1);
      match.deal(0, 'infected');
      match.deal(1, card);
      match.player(2).status = 'zombie';
      match.play(0, 'end');
      match.play(1, 'launch');
      expect(match.outcome()).toMatchObject({ winners });
    },
  );

  test('an infected player who leaves after the civilian wins alone', () => {
    const match = scene({ pilot: 'J1', doctor: 'I21' }, { variant });
    match.now().exits.bridge.card = 'bridge-standing';
    holding(match, 0);
    match.deal(1, 'infected');
    match.play(0, 'launch');
    match.play(1, 'end');
    expect(match.outcome()).toMatchObject({ winners: [1] });
  });

  test('stepping onto the bridge ahead of the civilian takes a second tap', () => {
    const match = scene({ pilot: 'I20' }, { variant });
    match.now().exits.bridge.card = 'bridge-standing';
    const warning = () => match.offers(0).find(({ text }) => text === 'move i21')!.confirm;
    expect(warning()).toBe(t('offer-walk-early', { title: 'The civilian' }));
    holding(match, 0);
    expect(warning()).toBeUndefined();
  });

  test('an Event that discards the only Pier card closes the Pier', () => {
    const match = sheltered(['pilot'], { variant });
    match.state.piles.events.faceDown = ['turning-tide'];
    match.now().round = 4;
    match.finishRound();
    expect(match.now().exits.pier.gone).toBe(true);
    expect(match.story()).toContain(t('effect-next-card', { exit: t('exit-pier') }));
  });

  test('the civilian changes hands only by consent', () => {
    const match = sheltered(['pilot', 'doctor'], { variant });
    holding(match, 0);
    expect(match.refused(0, 'give doctor civilian')).toMatchObject({ id: 'give-needs-consent' });
    for (const step of ['doctor', 'give civilian', 'send']) match.play(0, `trade ${step}`);
    match.play(1, 'trade accept');
    expect(match.now().special?.holder).toBe(1);
  });

  test.each([
    ['AC3', 'AC1', 'turn', 1],
    ['AC3', 'AD3', 'tie', 0],
  ])(
    'an escort turns with friends at %s and %s: the nearest takes over, or the escort picks',
    (doctor, soldier, question, holder) => {
      const match = scene({ pilot: 'AC6', doctor, soldier }, { variant });
      holding(match, 0);
      match.deal(0, 'infected');
      match.play(0, 'turn');
      expect([match.waiting(), match.now().special?.holder]).toEqual([[{ seat: 0, question }], holder]);
    },
  );

  test('with nobody within five cells the civilian is lost, and the zombie player wins', () => {
    const match = scene({ pilot: 'AC6', doctor: 'W6' }, { variant });
    holding(match, 0);
    match.deal(0, 'infected');
    match.play(0, 'turn');
    expect([match.now().ending, match.outcome()]).toMatchObject(['escort-lost', { winners: [0] }]);
  });
});

describe('The Freedom', () => {
  const variant = 'freedom';

  test('starts in pairs indoors, with only the two-seat boat left', () => {
    const match = begun(['pilot', 'doctor', 'thug', 'soldier'], { variant });
    expect([match.building('hospital').explored, match.building('hardware').explored]).toEqual([true, true]);
    expect(
      [0, 1, 2, 3]
        .map(match.cellOf)
        .map((cell) => (cell < 'M' ? 'west' : 'east'))
        .sort(),
    ).toEqual(['east', 'east', 'west', 'west']);
    expect(Object.values(match.now().exits).map(({ card }) => card)).toEqual([
      'no-helicopter',
      'boat-2',
      'bridge-destroyed',
    ]);
  });

  test('one zombie waits behind the door of the Vet Clinic', () => {
    const match = scene({ pilot: 'B13', doctor: 'AC8', thug: 'AD8', soldier: 'AC9' }, { variant });
    match.play(0, 'open b13', [1]);
    expect(match.zombies()).toEqual(['B14']);
  });

  test('whoever starts the boat must hold the keys, which can be given or taken from a body', () => {
    const match = scene({ pilot: 'AB22', doctor: 'AB22', thug: 'AB21', soldier: 'AC9' }, { variant });
    holding(match, 2);
    match.player(2).status = 'dead';
    expect(match.refused(0, 'launch')).toMatchObject({
      id: 'launch-needs-thing',
      special: { en: 'the boat keys' },
    });
    match.play(0, 'move ab21');
    match.play(0, 'search thug keys');
    match.play(0, 'give doctor keys');
    match.play(0, 'move ab22');
    match.play(0, 'end');
    match.play(1, 'launch');
    expect(match.outcome()).toMatchObject({ winners: [0, 1] });
  });
});

test('Watch your back deals everyone two secret cards from the usual deck', () => {
  const match = begun(['pilot', 'thug'], { variant: 'watch-your-back' });
  expect([
    match.view(0).cards.length,
    match.view(1).cards.length,
    match.state.piles.infection.faceDown.length,
  ]).toEqual([2, 2, 3]);
});

test('Not without my daughter needs no pilot, but needs Susan aboard', () => {
  const match = scene({ thug: 'J1', doctor: 'J2' }, { variant: 'daughter' });
  holding(match, 1);
  expect(match.refused(0, 'launch')).toMatchObject({
    id: 'launch-needs-person',
    special: { en: 'Susan' },
  });
  match.put(1, 'J1');
  match.play(0, 'launch');
  expect(match.outcome()).toMatchObject({ winners: [0, 1] });
});

describe('Keep running', () => {
  const variant = 'keep-running';
  const lastRound = (match: Scene) => {
    while (!match.outcome()) match.play(0, 'end');
    return [match.now().round, match.now().ending, match.outcome()];
  };

  test('two clean cards last until round 15, and there is no turning', () => {
    const match = sheltered(['pilot'], { variant });
    expect(match.refused(0, 'turn')).toMatchObject({ id: 'turn-not-in-mission' });
    expect(lastRound(match)).toMatchObject([15, 'fever', { winners: [] }]);
  });

  test('a medkit buys five more rounds', () => {
    const match = sheltered(['doctor'], { variant });
    match.play(0, 'heal');
    expect(lastRound(match)[0]).toBe(20);
  });

  test('no tip says that bites deal cards, or that escaping infected loses', () => {
    const match = scene({ doctor: 'AB7' }, { variant });
    match.addZombies('AC7');
    const told = [...match.play(0, 'heal').events, ...match.play(0, 'end', [6]).events];
    const tips = silver.wording.tips(match.view(0), heardBy(0, told)).map(({ id }) => id);
    expect(tips).toContain('bite-alone');
    expect(tips.filter((id) => ['bite', 'cards', 'check'].includes(id))).toEqual([]);
  });

  test('a bite deals no card, and fleeing wins', () => {
    const match = scene({ pilot: 'AB22' }, { variant });
    match.now().exits.pier.card = 'boat-2';
    match.addZombies('AB21');
    match.play(0, 'end', [6]);
    expect(match.player(0).cards).toBe(3);
    match.play(0, 'launch');
    expect(match.outcome()).toMatchObject({ winners: [0] });
  });
});

test('friends who start a turn near the cheerleader gain 1 stamina', () => {
  const match = scene({ cheerleader: 'AC7', pilot: 'AC9', doctor: 'AC10' });
  const stamina = [match.stamina()];
  for (const seat of [0, 1]) {
    match.play(seat, 'end');
    stamina.push(match.stamina());
  }
  expect(stamina).toEqual([5, 6, 5]);
});
