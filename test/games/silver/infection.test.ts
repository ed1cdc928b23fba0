import { describe, expect, test } from 'vitest';
import { heardBy, seatNumbers } from '../../../src/engine/play.ts';
import { legalMoves } from '../../../src/engine/moves.ts';
import { quickRandom } from '../../../src/engine/random.ts';
import { silver } from '../../../src/games/silver/index.ts';
import type { Infection } from '../../../src/games/silver/state.ts';
import { scene, sheltered } from './city.ts';

const TRIO = ['pilot', 'doctor', 'thug'];

function atCardCheck(...hands: Infection[][]) {
  const table = sheltered(TRIO);
  hands.forEach((hand, seat) => table.deal(seat, ...hand));
  table.now().round = 4;
  table.finishRound();
  return table;
}

function bitten(card: Infection, health = 6) {
  const table = scene({ pilot: 'AB7', doctor: 'AD11', thug: 'AC11' });
  table.state.piles.infection.faceDown.push(card);
  table.player(0).health = health;
  table.addZombies('AC7');
  return { table, step: table.play(0, 'end', [6]) };
}

describe('Infection cards', () => {
  test('the last one alive in the city takes none', () => {
    const table = scene({ pilot: 'AB7', doctor: 'A5' });
    table.player(1).status = 'zombie';
    table.addZombies('AC7');
    table.play(0, 'end', [6]);
    expect(table.player(0)).toMatchObject({ health: 5, cards: 0 });
  });

  test('an empty deck deals nothing', () => {
    const table = scene({ pilot: 'AB7', doctor: 'AD11' });
    table.state.piles.infection.faceDown = [];
    table.addZombies('AC7');
    table.play(0, 'end', [6]);
    expect(table.player(0)).toMatchObject({ health: 5, cards: 0 });
  });

  test('at a card check every holder is asked, and nothing shows until all have picked', () => {
    const table = atCardCheck(['clean'], ['infected']);
    expect(table.waiting()).toEqual([0, 1].map((seat) => ({ seat, question: 'show' })));
    table.play(1, 'show infected');
    expect([table.events(), table.player(1).status]).toEqual([[], 'living']);
    table.play(0, 'show clean');
    expect(table.now().players).toMatchObject([
      { status: 'living', cards: 0 },
      { status: 'zombie', cards: 0 },
      {},
    ]);
  });

  test('a player may hide behind a clean card, or turn in spite of one, with no free bite', () => {
    const table = atCardCheck(['infected', 'clean'], ['infected', 'clean']);
    table.play(0, 'show clean');
    table.play(1, 'show infected');
    expect(table.now().players).toMatchObject([
      { status: 'living', health: 6 },
      { status: 'zombie' },
      { health: 7 },
    ]);
  });

  test('someone who has fled shows nothing', () => {
    const table = sheltered(TRIO);
    table.deal(2, 'infected');
    Object.assign(table.player(2), { status: 'fled', escape: { exit: 'bridge', early: false } });
    table.now().round = 4;
    table.finishRound();
    expect(table.waiting()).toEqual([{ seat: 0, question: 'turn' }]);
  });

  test.each([
    [['infected', 'clean'], 'show clean'],
    [['infected'], 'show infected'],
  ] as const)('the standing order answers %j with "%s"', (hand, text) => {
    const table = atCardCheck([...hand]);
    expect(silver.standingOrders[0]!.answer(table.view(0), legalMoves(silver, table.state, 0)).text).toBe(
      text,
    );
  });
});

describe('becoming a zombie', () => {
  function infected() {
    const table = sheltered(TRIO);
    table.deal(0, 'infected', 'clean', 'infected');
    return table;
  }

  test('takes an infected card', () => {
    const table = sheltered(TRIO);
    table.deal(0, 'clean');
    expect(table.refusal(0, 'turn')).toContain('Only a player who holds an infected card');
  });

  test.each([
    [4, 5, 0],
    [5, 4, 2],
    [6, 4, 3],
  ])('a first bite of %i leaves the victim %i health and %i cards', (roll, health, cards) => {
    const table = infected();
    table.play(0, 'turn doctor', [roll]);
    expect([table.player(1).health, table.player(1).cards, table.stamina()]).toEqual([health, cards, 4]);
  });

  test('later bites pass no cards on, though a 6 still deals one', () => {
    const table = infected();
    table.play(0, 'turn doctor', [1]);
    table.play(0, 'attack doctor', [5]);
    table.play(0, 'attack doctor', [6]);
    expect([table.player(0).cards, table.player(1).cards]).toEqual([2, 1]);
  });

  test('no cards pass to the last one alive', () => {
    const table = sheltered(['pilot', 'doctor']);
    table.deal(0, 'infected', 'clean');
    table.play(0, 'turn doctor', [6]);
    expect(table.player(1)).toMatchObject({ health: 4, cards: 0 });
  });

  test('the offer promises to pass cards on only when some would pass', () => {
    const promises = (cast: string[], ...hand: Infection[]) => {
      const table = sheltered(cast);
      table.deal(0, ...hand);
      return table
        .offers(0)
        .find(({ text }) => text === 'turn doctor')!
        .detail!.includes('pass on');
    };
    expect([
      promises(TRIO, 'infected', 'clean'),
      promises(TRIO, 'infected'),
      promises(['pilot', 'doctor'], 'infected', 'clean'),
    ]).toEqual([true, false, false]);
  });

  test('turning with no bite keeps the other cards hidden for good, even at a card check', () => {
    const table = infected();
    table.play(0, 'turn');
    table.now().round = 4;
    table.finishRound();
    expect([table.player(0).cards, table.waiting()]).toEqual([2, [{ seat: 0, question: 'turn' }]]);
  });

  test('leaves only moving, biting and feeding, which does not use up the body', () => {
    const table = infected();
    table.equip(0, 'bat', 'medkit');
    table.player(0).health = 4;
    table.player(2).status = 'dead';
    table.play(0, 'turn');
    table.play(0, 'move ac9');
    expect(new Set(table.moves(0).map((text) => text.split(' ')[0]))).toEqual(
      new Set(['move', 'fight', 'attack', 'feed', 'end']),
    );
    table.play(0, 'feed');
    table.play(0, 'feed');
    expect(table.player(0).health).toBe(6);
    expect(table.moves(0)).not.toContain('feed');
  });
});

describe('death', () => {
  test('a clean player leaves a body', () => {
    const { table } = bitten('clean', 1);
    expect([table.player(0).status, table.zombies()]).toEqual(['dead', ['AC7']]);
  });

  test('the killing bite deals its card first, and the infected rise with their gear until killed again', () => {
    const { table } = bitten('infected', 1);
    expect(table.player(0).status).toBe('risen');
    expect(table.now().zombies[1]).toMatchObject({ body: 0, stays: true });
    table.put(1, 'AB8');
    table.play(1, 'attack z2', [8]);
    expect([table.player(0).status, table.cellOf(0)]).toEqual(['dead', 'AB7']);
  });

  test('a zombie player who is killed shows no cards', () => {
    const table = sheltered(TRIO);
    Object.assign(table.player(1), { status: 'zombie', health: 1 });
    table.deal(1, 'infected');
    table.play(0, 'attack doctor', [8]);
    expect(table.events()).toContainEqual(
      expect.objectContaining({ kind: 'died', cards: null, rises: false }),
    );
  });

  test('if the first player dies, the next goes first, and nobody gains or loses a turn', () => {
    const { table } = bitten('clean', 1);
    table.now().zombies = [];
    expect(table.now().turn.seat).toBe(1);
    table.finishRound();
    expect(table.now()).toMatchObject({ round: 1, first: 1, turn: { seat: 1 } });
  });
});

describe('a clean and an infected player look alike', () => {
  const [clean, sick] = [bitten('clean'), bitten('infected')];

  test('to everyone else: the story, the board, who is awaited and whether it can be undone', () => {
    for (const viewer of [1, 2, 'spectator'] as const) {
      const shown = ({ table, step }: typeof clean) => [
        table.view(viewer),
        table.story(viewer),
        table.waiting(),
        step.undoable,
      ];
      expect(shown(sick)).toEqual(shown(clean));
    }
  });

  test('each gets a letter, which tells only them', () => {
    const [good, bad] = [clean, sick].map(({ table, step }) =>
      silver.wording.dm(table.view(0), heardBy(0, step.events), seatNumbers),
    );
    expect(good).toContain('You are not infected');
    expect(bad).toContain('You are infected');
  });

  test('on their own panels, but for the one move that only the infected have', () => {
    const [good, bad] = (['clean', 'infected'] as const).map((card) => {
      const table = sheltered(TRIO);
      table.deal(0, card);
      return table.offers(0);
    });
    expect(bad!.filter(({ verb }) => verb !== 'turn')).toEqual(good);
    expect(
      bad!.filter(({ verb }) => verb === 'turn').every(({ confirm, rank }) => confirm && rank === undefined),
    ).toBe(true);
  });

  test('when the computer plays a timed-out turn for them', () => {
    const [good, bad] = (['clean', 'infected'] as const).map((card) => {
      const table = sheltered(TRIO);
      table.openUp('School');
      table.deal(0, card);
      table.now().round = 4;
      const made = [];
      while (table.now().turn.seat === 0) {
        const safe = table.offers(0).filter(({ confirm }) => !confirm);
        made.push(silver.computer(table.view(0), safe, quickRandom(1)).text);
        table.play(0, made.at(-1)!);
      }
      return made;
    });
    expect(bad).toEqual(good);
  });
});
