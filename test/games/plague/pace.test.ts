import { describe, expect, it } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { CAR_DOOR, HORDE, HUMANS, plague, scene, SITE_IDS, type Match } from './scene.ts';

const options = { pace: 'chat' };
const awaited = (match: Match) => match.waiting().map(({ seat }) => seat);

/** The humans' second turn. */
function underWay(setting = {}) {
  const match = scene('square', { options, ...setting });
  match.horde();
  return match;
}

describe('at chat pace', () => {
  it('the zombie player is awaited in the first round and every fifth, and the horde advances in all', () => {
    const match = scene('square', { options, zombies: ['T16'] });
    const asked = [];
    for (let round = 1; round <= 6; round++) {
      const before = match.zombieAt(1);
      match.act('end');
      if (awaited(match).includes(HORDE)) {
        asked.push(round);
        match.play(HORDE, 'advance');
      }
      expect([match.state.position.round, match.zombieAt(1) === before]).toEqual([round + 1, false]);
    }
    expect(asked).toEqual([1, 6]);
  });

  it('they are awaited for a card that they can play, and not for one that they cannot', () => {
    for (const [barricades, seat] of [
      [['back-door'], HORDE],
      [[], HUMANS],
    ] as const) {
      const match = underWay({ barricades });
      match.state.position.pending = ['smash'];
      match.act('end');
      expect(awaited(match)).toEqual([seat]);
    }
  });

  it('they are awaited once when the car opens, and the guards of the last place go hunting', () => {
    const match = underWay({
      ada: { at: 'F13' },
      dev: { searched: SITE_IDS.filter((id) => id !== 'larder') },
      deck: [],
    });
    match.play(HORDE, 'send all larder');
    match.act('search ada');
    expect(match.state.position.zombies[0].goal).toEqual({ kind: 'hunt' });
    match.horde();
    match.act('end');
    expect(awaited(match)).toEqual([HUMANS]);
  });

  it('they may change orders while the humans move, but not advance', () => {
    const verbs = (match: Match) => [...new Set(match.offers(HORDE).map(({ verb }) => verb))].sort();
    expect(verbs(underWay())).toEqual(['direct', 'pick', 'send']);
    expect(verbs(scene('square'))).toEqual([]);
  });

  it('a fallen player sends the two nearest hunters once a round, and is never awaited', () => {
    const dead = { where: 'dead', lives: 0 } as const;
    const match = scene('square', { options, players: 4, bram: dead, zombies: ['K3', 'L3', 'M3', 'N3'] });
    match.play(HORDE, 'direct z1 hold');
    expect(match.refused(1, 'haunt car').id).toBe('refuse-haunt-fallen');
    match.play(2, 'haunt car');
    expect(match.story()).toContain('haunts the car');
    expect(match.state.position.zombies.map(({ goal }) => goal.kind)).toEqual([
      'hold',
      'place',
      'place',
      'hunt',
    ]);
    expect([awaited(match), match.moves(2)]).toEqual([[1, 3], []]);
    for (const seat of [1, 3]) match.play(seat, 'end');
    match.play(HORDE, 'advance');
    expect(match.moves(2)).toContain('haunt ada');
    expect(scene('square', { players: 4, bram: dead }).moves(2)).toEqual([]);
  });
});

describe('placings', () => {
  it('put those who escape first, by the share saved, and then the zombie player', () => {
    const match = scene('square', {
      players: 4,
      ada: { where: 'car' },
      bram: { where: 'car' },
      cleo: { at: CAR_DOOR },
      carOpen: true,
    });
    match.act('start ada', [6]);
    expect(match.outcome()).toEqual({ winners: [1, 2], placings: [3, 2, 1, 4] });
    expect(plague.wording.ending(match.view(0), (seat) => 'ZABC'[seat])).toContain(
      'Places: 1. B, 2. A, 3. Z, 4. C.',
    );
  });

  it('rank the beaten humans by their searches, and equals share a place', () => {
    const match = scene('square', { players: 4, cleo: { searched: ['desk'] } });
    match.state.position.ending = 'overrun';
    expect(match.outcome().placings).toEqual([1, 3, 3, 2]);
    expect(plague.wording.ending(match.view(0), seatNumbers)).toContain('Places: 1.');
  });
});
