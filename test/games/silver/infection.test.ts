import { describe, expect, test } from 'vitest';
import { legalMoves } from '../../../src/engine/moves.ts';
import { heardBy, seatNumbers } from '../../../src/engine/play.ts';
import { quickRandom } from '../../../src/engine/random.ts';
import { t } from '../../../src/games/silver/locales/index.ts';
import type { Infection } from '../../../src/games/silver/state.ts';
import { scene, sheltered, silver } from './city.ts';

const TRIO = ['pilot', 'doctor', 'thug'];

function atCardCheck(...hands: Infection[][]) {
  const match = sheltered(TRIO);
  hands.forEach((hand, seat) => match.deal(seat, ...hand));
  match.now().round = 4;
  match.finishRound();
  return match;
}

function bitten(card: Infection, health = 6) {
  const match = scene({ pilot: 'AB7', doctor: 'AD11', thug: 'AC11' });
  match.state.piles.infection.faceDown.push(card);
  match.player(0).health = health;
  match.addZombies('AC7');
  return { match, step: match.play(0, 'end', [6]) };
}

describe('Infection cards', () => {
  test('the last one alive in the city takes none', () => {
    const match = scene({ pilot: 'AB7', doctor: 'A5' });
    match.player(1).status = 'zombie';
    match.addZombies('AC7');
    match.play(0, 'end', [6]);
    expect(match.player(0)).toMatchObject({ health: 5, cards: 0 });
  });

  test('an empty deck deals nothing', () => {
    const match = scene({ pilot: 'AB7', doctor: 'AD11' });
    match.state.piles.infection.faceDown = [];
    match.addZombies('AC7');
    match.play(0, 'end', [6]);
    expect(match.player(0)).toMatchObject({ health: 5, cards: 0 });
  });

  test('at a card check every holder is asked, and nothing shows until all have picked', () => {
    const match = atCardCheck(['clean'], ['infected']);
    expect(match.waiting()).toEqual([0, 1].map((seat) => ({ seat, question: 'show' })));
    match.play(1, 'show infected');
    expect([match.events(), match.player(1).status]).toEqual([[], 'living']);
    match.play(0, 'show clean');
    expect(match.now().players).toMatchObject([
      { status: 'living', cards: 0 },
      { status: 'zombie', cards: 0 },
      {},
    ]);
  });

  test('a player may hide behind a clean card, or turn in spite of one, with no free bite', () => {
    const match = atCardCheck(['infected', 'clean'], ['infected', 'clean']);
    match.play(0, 'show clean');
    match.play(1, 'show infected');
    expect(match.now().players).toMatchObject([
      { status: 'living', health: 6 },
      { status: 'zombie' },
      { health: 7 },
    ]);
  });

  test('someone who has fled shows nothing', () => {
    const match = sheltered(TRIO);
    match.deal(2, 'infected');
    Object.assign(match.player(2), { status: 'fled', escape: { exit: 'bridge', early: false } });
    match.now().round = 4;
    match.finishRound();
    expect(match.waiting()).toEqual([{ seat: 0, question: 'turn' }]);
  });

  test.each([
    [['infected', 'clean'], 'show clean'],
    [['infected'], 'show infected'],
  ] as const)('the standing order answers %j with "%s"', (hand, text) => {
    const match = atCardCheck([...hand]);
    expect(silver.standingOrders[0]!.answer(match.view(0), legalMoves(silver, match.state, 0)).text).toBe(
      text,
    );
  });
});

describe('becoming a zombie', () => {
  function infected() {
    const match = sheltered(TRIO);
    match.deal(0, 'infected', 'clean', 'infected');
    return match;
  }

  test('takes an infected card', () => {
    const match = sheltered(TRIO);
    match.deal(0, 'clean');
    expect(match.refused(0, 'turn')).toMatchObject({ id: 'turn-not-infected' });
  });

  test.each([
    [4, 5, 0],
    [5, 4, 2],
    [6, 4, 3],
  ])('a first bite of %i leaves the victim %i health and %i cards', (roll, health, cards) => {
    const match = infected();
    match.play(0, 'turn doctor', [roll]);
    expect([match.player(1).health, match.player(1).cards, match.stamina()]).toEqual([health, cards, 4]);
  });

  test('later bites pass no cards on, though a 6 still deals one', () => {
    const match = infected();
    match.play(0, 'turn doctor', [1]);
    match.play(0, 'attack doctor', [5]);
    match.play(0, 'attack doctor', [6]);
    expect([match.player(0).cards, match.player(1).cards]).toEqual([2, 1]);
  });

  test('no cards pass to the last one alive', () => {
    const match = sheltered(['pilot', 'doctor']);
    match.deal(0, 'infected', 'clean');
    match.play(0, 'turn doctor', [6]);
    expect(match.player(1)).toMatchObject({ health: 4, cards: 0 });
  });

  test('the offer promises to pass cards on only when some would pass', () => {
    const promises = (cast: string[], ...hand: Infection[]) => {
      const match = sheltered(cast);
      match.deal(0, ...hand);
      return match.offers(0).find(({ text }) => text === 'turn doctor')!.detail;
    };
    expect([
      promises(TRIO, 'infected', 'clean'),
      promises(TRIO, 'infected'),
      promises(['pilot', 'doctor'], 'infected', 'clean'),
    ]).toEqual([true, false, false].map((passes) => t('offer-bite-cost', { odds: '33%', passes })));
  });

  test('turning with no bite keeps the other cards hidden for good, even at a card check', () => {
    const match = infected();
    match.play(0, 'turn');
    match.now().round = 4;
    match.finishRound();
    expect([match.player(0).cards, match.waiting()]).toEqual([2, [{ seat: 0, question: 'turn' }]]);
  });

  test('leaves only moving, biting and feeding, which does not use up the body', () => {
    const match = infected();
    match.equip(0, 'bat', 'medkit');
    match.player(0).health = 4;
    match.player(2).status = 'dead';
    match.play(0, 'turn');
    match.play(0, 'move ac9');
    expect(new Set(match.moves(0).map((text) => text.split(' ')[0]))).toEqual(
      new Set(['move', 'fight', 'attack', 'feed', 'end']),
    );
    match.play(0, 'feed');
    match.play(0, 'feed');
    expect(match.player(0).health).toBe(6);
    expect(match.moves(0)).not.toContain('feed');
  });
});

describe('death', () => {
  test('a clean player leaves a body', () => {
    const { match } = bitten('clean', 1);
    expect([match.player(0).status, match.zombies()]).toEqual(['dead', ['AC7']]);
  });

  test('the killing bite deals its card first, and the infected rise with their gear until killed again', () => {
    const { match } = bitten('infected', 1);
    expect(match.player(0).status).toBe('risen');
    expect(match.now().zombies[1]).toMatchObject({ body: 0, stays: true });
    match.put(1, 'AB8');
    match.play(1, 'attack z2', [8]);
    expect([match.player(0).status, match.cellOf(0)]).toEqual(['dead', 'AB7']);
  });

  test('a zombie player who is killed shows no cards', () => {
    const match = sheltered(TRIO);
    Object.assign(match.player(1), { status: 'zombie', health: 1 });
    match.deal(1, 'infected');
    match.play(0, 'attack doctor', [8]);
    expect(match.events()).toContainEqual(
      expect.objectContaining({ kind: 'died', cards: null, rises: false }),
    );
  });

  test('if the first player dies, the next goes first, and nobody gains or loses a turn', () => {
    const { match } = bitten('clean', 1);
    match.now().zombies = [];
    expect(match.now().turn.seat).toBe(1);
    match.finishRound();
    expect(match.now()).toMatchObject({ round: 1, first: 1, turn: { seat: 1 } });
  });
});

describe('a clean and an infected player look alike', () => {
  const [clean, sick] = [bitten('clean'), bitten('infected')];

  test('to everyone else: the story, the board, who is awaited and whether it can be undone', () => {
    for (const viewer of [1, 2, 'spectator'] as const) {
      const shown = ({ match, step }: typeof clean) => [
        match.view(viewer),
        match.story(viewer),
        match.waiting(),
        step.undoable,
      ];
      expect(shown(sick)).toEqual(shown(clean));
    }
  });

  test('each gets a DM, which tells only them', () => {
    const [good, bad] = [clean, sick].map(({ match, step }) =>
      silver.wording.dm(match.view(0), heardBy(0, step.events), seatNumbers),
    );
    expect(good).toContain(t('meaning-clean'));
    expect(bad).toContain(t('meaning-infected'));
  });

  test('on their own panels, but for the one move that only the infected have', () => {
    const [good, bad] = (['clean', 'infected'] as const).map((card) => {
      const match = sheltered(TRIO);
      match.deal(0, card);
      return match.offers(0);
    });
    expect(bad!.filter(({ verb }) => verb !== 'turn')).toEqual(good);
    expect(
      bad!.filter(({ verb }) => verb === 'turn').every(({ confirm, rank }) => confirm && rank === undefined),
    ).toBe(true);
  });

  test('when the computer plays a timed-out turn for them', () => {
    const [good, bad] = (['clean', 'infected'] as const).map((card) => {
      const match = sheltered(TRIO);
      match.openUp('school');
      match.deal(0, card);
      match.now().round = 4;
      const made = [];
      while (match.now().turn.seat === 0) {
        const safe = match.offers(0).filter(({ confirm }) => !confirm);
        made.push(silver.computer(match.view(0), safe, quickRandom(1)).text);
        match.play(0, made.at(-1)!);
      }
      return made;
    });
    expect(bad).toEqual(good);
  });
});
