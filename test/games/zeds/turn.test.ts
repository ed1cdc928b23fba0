import { describe, expect, test } from 'vitest';
import { pileOf } from '../../../src/engine/index.ts';
import { begin, play } from '../../../src/engine/play.ts';
import { quickRandom } from '../../../src/engine/random.ts';
import { setupFor } from '../../../src/engine/setup.ts';
import { eventCard } from '../../../src/games/zeds/pack/cards.ts';
import { epilogueOf, turnsShort } from '../../../src/games/zeds/rules/ending.ts';
import { position } from '../../support/position.ts';
import { newest, pack, zeds } from './packs.ts';
import { siege } from './siege.ts';

describe('setting up', () => {
  test('Civilians hold the five villages and the Centre, with one Zeds unit on each Start', () => {
    const start = position(zeds).state.position;
    expect(start.units.map(({ at, released }) => `${at} ${released}`).sort()).toEqual([
      'centre true',
      'centre true',
      'f5 false',
      'h6 false',
      'm6 false',
      's4 false',
      's6 false',
    ]);
    expect(start.foes.map(({ at }) => at)).toEqual(['f8', 'm8', 'h8', 's8']);
    expect(start).toMatchObject({ infection: 0, research: 0 });
  });

  test.each([1, 2, 3, 4, 5])(
    'each stack of twenty has two Brains! and two specials, and the Guard lies below (seed %i)',
    (seed) => {
      const numbers = position(zeds, { seed })
        .state.eventDeck.faceDown.toReversed()
        .map((id) => eventCard(pack, id).number);
      const among = (from: number, to: number, low: number, high: number) =>
        numbers.slice(from, to).filter((number) => number >= low && number <= high).length;
      expect(new Set(numbers).size).toBe(48);
      expect([
        among(0, 20, 40, 43),
        among(0, 20, 44, 47),
        among(20, 40, 40, 43),
        among(20, 40, 44, 47),
        among(40, 48, 48, 48),
      ]).toEqual([2, 2, 2, 2, 1]);
    },
  );

  test.each([
    ['standard', 4, 0],
    ['easy', 6, 0],
    ['hard', 3, 4],
  ])('%s starts with one chosen Hero among %i, at Infection %i', (difficulty, heroes, infection) => {
    const match = position(zeds, { options: { difficulty } });
    expect(match.state.position.infection).toBe(infection);
    expect(match.moves(0)).toHaveLength(8);
    match.play(0, 'choose okafor');
    expect(match.state.position.reserve).toHaveLength(8 - heroes);
    expect(match.state.position.reserve).not.toContain('okafor');
  });
});

test('the opening stores are the dice, and five more of each in an easy game', () => {
  const standard = position(zeds);
  const easy = position(zeds, { options: { difficulty: 'easy' } });
  const [first, second, third] = standard.events().find((event) => event.kind === 'stocked').dice;
  expect(standard.state.position).toMatchObject({ supplies: first + second, ammo: third });
  expect(easy.state.position).toMatchObject({ supplies: first + second + 5, ammo: third + 5 });
});

describe('sharing command', () => {
  test('the last Action ends the turn, posts once, and passes command on', () => {
    const scene = siege({ units: 'farmers centre', actions: 1 });
    const step = scene.match.play(0, 'move farmers f1');
    expect(step.turnEnded).toBe(true);
    expect(scene.position.events).toHaveLength(2);
    expect(zeds.crew?.(step.state)).toBe(1);
  });

  test('a turn with no decision in it skips nobody', () => {
    const scene = siege({ deck: ['brains-1', 'pantry'] }).play('end');
    expect(scene.position.events).toHaveLength(3);
    expect(zeds.crew?.(scene.match.state)).toBe(1);
  });

  test('with the option, anyone may act', () => {
    expect(zeds.crew?.(position(zeds, { options: { command: 'together' } }).state)).toBe('all');
  });
});

describe('Outbreaks', () => {
  test('at 6 against 5+, Zeds rise in Ingeburg and fight before Fate gives them the Stench', () => {
    const scene = siege({ units: 'veterans h6 home', infection: 6, fate: ['stench'], cup: ['shoppers'] });
    scene.phase('no-sleep', 'outbreak', [3, 4]);
    expect(scene.position.infection).toBe(2);
    expect(scene.position.units[0].released).toBe(true);
    expect(scene.where('shoppers')).toBe('h7 2 stench');
    expect(
      scene.events().filter(({ kind }) => ['outbreak', 'fated', 'melee', 'fate'].includes(kind)),
    ).toMatchObject([
      { kind: 'outbreak' },
      { kind: 'fated', road: 'highway' },
      { kind: 'melee', attacking: false },
      { kind: 'fate', card: 'stench' },
    ]);
  });

  test('below the card’s number nothing happens', () => {
    expect(siege({ infection: 4 }).phase('no-sleep', 'outbreak').position).toMatchObject({
      infection: 4,
      foes: [],
    });
  });

  test('Zeds rise in the Chaos nearest town, or beyond it if it is full', () => {
    const chaos = { infection: 5, fate: ['coffee'], chaos: ['h6', 'h4'] as const };
    expect(
      siege({ ...chaos, chaos: [...chaos.chaos] })
        .phase('no-sleep', 'outbreak')
        .zedsAt('h4'),
    ).toBe(1);
    expect(
      siege({ ...chaos, chaos: [...chaos.chaos], foes: 'choir h4, hikers h4' })
        .phase('no-sleep', 'outbreak')
        .zedsAt('h5'),
    ).toBe(1);
  });

  test('the player picks between two villages, and between tied roads', () => {
    expect(
      siege({ infection: 5, fate: ['petrol'] })
        .phase('no-sleep', 'outbreak')
        .moves(),
    ).toEqual(['choose s4', 'choose s6']);
    const tied = siege({
      infection: 5,
      fate: ['last-ditch'],
      foes: 'nurses f8, choir m3, hikers m8',
    });
    expect(tied.phase('no-sleep', 'outbreak').moves()).toEqual(['choose forest', 'choose mountain']);
  });

  test('with the cup empty, nobody is asked for a village or a road', () => {
    const outbreak = (fate: string) =>
      siege({ infection: 5, cup: [], fate: [fate] }).phase('no-sleep', 'outbreak');
    expect(['petrol', 'bunker'].map((fate) => outbreak(fate).question())).toEqual(['actions', 'actions']);
    expect(outbreak('petrol').notices()).toEqual(['cup-empty']);
  });

  test('an empty cup spares only the placement, and an empty Fate deck is reshuffled without the held cards', () => {
    const scene = siege({ infection: 5, cup: [], fateDiscards: ['well'], held: ['coffee'] }).phase(
      'no-sleep',
      'outbreak',
    );
    expect(scene.position).toMatchObject({
      infection: 2,
      foes: [],
      held: ['coffee'],
      fateDiscards: ['well'],
    });
  });
});

describe('Supplies', () => {
  test('the town eats when enough Civilians are at full strength, wounded or not', () => {
    const four = 'farmers f1 1, hunters m1, firemen h1, hunt centre, bowlers s1';
    expect(siege({ units: four }).phase('damp', 'supplies').position.supplies).toBe(4);
    expect(siege({ units: `${four} 2` }).phase('damp', 'supplies').position.supplies).toBe(5);
  });

  test('with none left, a unit outside the Hospital takes a hit', () => {
    const scene = siege({ units: 'farmers f1, doc lab, hunt hospital', supplies: 0 }).phase(
      'harvest',
      'supplies',
    );
    expect(scene.moves()).toEqual(['choose farmers', 'choose doc']);
    expect(scene.play('choose doc').where('doc')).toBe('lab 1');
  });

  test('the count runs past nine and back, and stops at nineteen', () => {
    const scene = siege({ units: 'farmers centre', supplies: 9 }).play('forage farmers', [3]);
    expect(scene.position.supplies).toBe(10);
    expect(scene.phase('harvest', 'supplies').position.supplies).toBe(9);
    expect(siege({ supplies: 18 }).event('pantry').position.supplies).toBe(19);
  });
});

describe('the Zeds Phase', () => {
  test('Highway ×2 takes Ingeburg, then catches its Refugees in the open', () => {
    const scene = siege({ units: 'bowlers h6 home', foes: 'loggers h7', folk: 'h6 h6 home' }).phase(
      'lab-fire',
      'zeds',
      [1, 2],
    );
    expect(['bowlers', 'loggers'].map(scene.where)).toEqual(['hospital 4', 'h5']);
    expect(scene.position).toMatchObject({ chaos: ['h6'], folk: [], infection: 3 });
  });

  test('Fast Zeds take three steps on a doubled road, and fight after each', () => {
    expect(siege({ foes: 'loggers h8 fast' }).phase('lab-fire', 'zeds').where('loggers')).toBe('h5 fast');
    const scene = siege({ units: 'veterans h3', foes: 'wrestlers h4 fast' }).phase(
      'lab-fire',
      'zeds',
      [6, 6, 6, 6, 6, 6],
    );
    expect(scene.fights()).toHaveLength(3);
  });

  test('Zeds on other roads stand still, and new ones arrive after the move', () => {
    const scene = siege({ foes: 'choir f8, hikers s5 fast' }).phase('pantry', 'zeds');
    expect([scene.where('choir'), scene.where('hikers'), scene.zedsAt('m8')]).toEqual(['f7', 's5 fast', 1]);
  });

  test('only two leave a crowded Start, and the player picks them', () => {
    const scene = siege({ foes: 'choir f8, hikers f8, miners f8' })
      .march('forest')
      .play('choose choir')
      .play('choose hikers');
    expect(['choir', 'hikers', 'miners'].map(scene.where)).toEqual(['f7', 'f7', 'f8']);
  });

  test('the player picks the order of fights that share a road, and no others', () => {
    expect(siege({ units: 'hunt f2, gus f4', foes: 'choir f3, hikers f5' }).march('forest').moves()).toEqual([
      'choose f2',
      'choose f4',
    ]);
    const apart = siege({ units: 'hunt f2, veterans h2', foes: 'choir f3, hikers h3' }).phase(
      'pantry',
      'zeds',
      [6, 6, 6, 6],
    );
    expect(apart.fights()).toHaveLength(2);
  });

  test('a beaten attack releases the Civilians but leaves the Villagers at home', () => {
    const scene = siege({ units: 'veterans f5 home', foes: 'choir f6', folk: 'f5 f5 home' }).march(
      'forest',
      [3, 4],
    );
    expect([scene.position.units[0].released, scene.folk(), scene.position.chaos]).toEqual([
      true,
      ['f5 home'],
      [],
    ]);
  });

  test('a Barricade falls when Zeds advance out of it, not when they retreat, and makes no Chaos', () => {
    const scene = siege({ foes: 'choir f4', barricades: ['f3'] }).march('forest');
    expect(scene.position).toMatchObject({ barricades: ['f3'], chaos: [] });
    expect(scene.run([{ kind: 'repel', ids: ['choir'], from: 'f3' }]).position.barricades).toEqual(['f3']);
    expect(scene.march('forest').march('forest').position.barricades).toEqual([]);
  });

  test('the Stench attacks the next space, and two hits force a retreat', () => {
    const toxic = { units: 'veterans f2', foes: 'nurses f4 stench' };
    expect(siege(toxic).phase('pantry', 'zeds', [4, 4]).where('veterans')).toBe('f2 1');
    expect(siege(toxic).phase('pantry', 'zeds', [5, 5]).where('veterans')).toBe('f1 2');
    expect(
      siege({ units: 'veterans centre', foes: 'nurses f2 stench' }).phase('pantry', 'zeds').kinds(),
    ).not.toContain('stench');
  });
});

describe('Raiders', () => {
  test('they move in the Refugees Phase alone, and overrun what they find', () => {
    const scene = siege({ foes: 'raiders f5', folk: 'f5 f4' }).march('forest');
    expect(scene.where('raiders')).toBe('f5');
    expect(scene.phase('harvest', 'refugees').position).toMatchObject({
      chaos: ['f4'],
      folk: [],
      infection: 2,
    });
  });

  test('they fight Zeds, and the loser retreats towards the Start', () => {
    const scene = siege({ foes: 'raiders f4, hikers f3' }).phase('harvest', 'refugees', [3, 4]);
    expect([scene.where('raiders'), scene.where('hikers'), scene.position.infection]).toEqual([
      'f3 1',
      'f4 3',
      1,
    ]);
  });

  test('four hits remove them for good, and the Super Weapon does not touch them', () => {
    const scene = siege({ units: 'farmers f2', foes: 'raiders f3', research: 6 }).play(
      'fire farmers f3',
      [5, 5],
    );
    expect(scene.where('raiders')).toBe('f3 2');
    expect(scene.play('fire farmers f3', [5, 5]).where('raiders')).toBe('gone');
    expect(scene.position.cup).not.toContain('raiders');
  });

  test('in town they take half of each store, rounded up, and the game goes on', () => {
    expect(siege({ foes: 'raiders f1', ammo: 3 }).phase('harvest', 'refugees').position).toMatchObject({
      supplies: 2,
      ammo: 1,
      foes: [],
      result: null,
    });
  });
});

describe('the end', () => {
  test('Zeds in the Town Centre win without a fight, and the Guard’s place is shown', () => {
    const scene = siege({ units: 'hunt centre', foes: 'choir f1', deck: ['fog', 'guard'] }).march('forest');
    expect([scene.match.outcome(), scene.fights()]).toEqual([{ winners: [], score: 1 }, []]);
    expect(turnsShort(pack, scene.position)).toBe(2);
  });

  test('the National Guard wins the game, and Refugees in the camp earn a better epilogue', () => {
    const win = (camp: ('f5' | 'h6' | 'm6' | 's4')[]) =>
      siege({ units: 'hunt centre', deck: ['guard'], camp }).play('end');
    expect(win([]).match.outcome()).toEqual({ winners: [0], score: 3 });
    expect(epilogueOf(pack, win([]).position)).toBe(pack.victories['long-winter']);
    expect(epilogueOf(pack, win(['f5', 'h6', 'm6', 's4']).position)).toBe(
      pack.victories['open-for-business'],
    );
  });
});

test('no first Event loses the game before anyone has given an order, even if Fate makes the Zeds Fast', () => {
  const { state } = begin(newest, setupFor(newest, 'standard', 1), quickRandom(1));
  const losing = [...pack.events.keys()].filter((card) =>
    [1, 2, 3, 4, 5, 6].some((seed) => {
      const stacked = { ...state, eventDeck: pileOf([card, 'pantry']), fateDeck: pileOf(['downhill']) };
      const played = play(newest, stacked, { seat: 0, text: 'choose hunt', random: quickRandom(seed) });
      return !played.ok || played.step.state.position.result === 'lost';
    }),
  );
  expect(losing).toEqual([]);
});
