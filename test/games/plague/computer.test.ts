import { describe, expect, it } from 'vitest';
import { copy } from '../../../src/engine/index.ts';
import { legalMoves } from '../../../src/engine/moves.ts';
import { seatNumbers } from '../../../src/engine/play.ts';
import { quickRandom } from '../../../src/engine/random.ts';
import { nameOf, placeName } from '../../../src/games/plague/names.ts';
import { position } from '../../support/position.ts';
import { CAR_DOOR, HORDE, HUMANS, pack, plague, scene, type Match } from './scene.ts';

const choice = (match: Match, seat = HUMANS) =>
  plague.computer(match.view(seat), legalMoves(plague, match.state, seat), quickRandom(1)).text;

describe('the computer', () => {
  it('revives a friend before anything else', () => {
    expect(
      choice(scene('square', { ada: { at: 'J7', items: ['bandage'] }, bram: { at: 'J8', lives: 0 } })),
    ).toBe('use ada bandage bram');
  });

  it('keeps the better weapon', () => {
    expect(choice(scene('square', { ada: { at: 'J7', items: ['axe', 'knife'] } }))).toBe('drop ada knife');
  });

  it('clears the zombie from the car door', () => {
    expect(
      choice(
        scene('square', { ada: { at: 'H5', items: ['axe'] }, zombies: [CAR_DOOR, 'G2'], carOpen: true }),
      ),
    ).toBe('attack ada z1');
  });

  it('never fires a shotgun that could hit a friend', () => {
    expect(
      choice(
        scene('square', { ada: { at: 'G10', items: ['shotgun'] }, bram: { at: 'I10' }, zombies: ['J10'] }),
      ),
    ).not.toContain('shoot');
  });

  it('aims a knife at a lone zombie that it must get past', () => {
    const match = scene('square', {
      ada: { at: 'H5', items: ['knife'] },
      zombies: [CAR_DOOR, 'G2'],
      carOpen: true,
    });
    expect(choice(match)).toBe('aim ada');
  });

  it('bars the door on a crowd', () => {
    const match = scene('square', {
      ada: { at: 'P10', lives: 1 },
      bram: { at: 'O10' },
      zombies: ['Q10', 'R10', 'Q9'],
    });
    expect(choice(match)).toBe('barricade ada back-door');
  });

  it('carries a friend to the open car', () => {
    const match = scene('hex', {
      ada: { at: 'J5', items: ['keys'] },
      bram: { at: 'K5', lives: 0 },
      carOpen: true,
    });
    expect(choice(match)).toBe('lift ada bram');
  });

  it('goes back a step or two to revive a friend', () => {
    const match = scene('square', {
      ada: { at: 'H10', items: ['bandage'] },
      bram: { at: 'K10', lives: 0 },
      carOpen: true,
    });
    expect(choice(match)).toBe('move ada j10');
    match.act('move ada j10');
    expect(choice(match)).toBe('use ada bandage bram');
  });

  it.each([
    [3, 'give ada keys bram'],
    [1, 'start ada'],
  ])('spends its last action at the wheel, beside a passenger with %i, on "%s"', (actions, move) => {
    const match = scene('hex', {
      ada: { where: 'car', items: ['keys'], actions: 1 },
      bram: { where: 'car', actions },
      carOpen: true,
    });
    expect(choice(match)).toBe(move);
  });

  it('as the zombies, plays Smash and sits on the Keys', () => {
    const match = scene('hex', { zombies: ['K5'], barricades: ['back-door'] });
    const { position } = match.state;
    Object.assign(position, { pending: ['smash'], lying: [{ item: 'keys', at: position.zombies[0].at }] });
    match.act('end');
    while (choice(match, HORDE) !== 'advance') match.play(HORDE, choice(match, HORDE));
    expect(match.state.position).toMatchObject({ barricades: [], zombies: [{ goal: { kind: 'hold' } }] });
  });

  it.each(['square', 'hex'])('gives a reason for each of its moves on a %s board', (edition) => {
    const match = position(plague, { variant: edition });
    while (match.state.position.round < 5) {
      const [{ seat }] = match.waiting();
      const chosen = choice(match, seat);
      expect(plague.wording.hint(match.view(seat), chosen).reason).toMatch(/^[A-Z][^{]{10,90}$/);
      match.play(seat, chosen);
    }
  });

  it('guards the open car as the zombies', () => {
    const match = scene('square', { zombies: ['L2', 'L5'], carOpen: true });
    match.act('end');
    while (match.state.position.side === 'zombies') match.play(HORDE, choice(match, HORDE));
    expect(match.state.position.zombies[0].goal).toEqual({ kind: 'place', id: 'car' });
  });
});

describe('a queued plan', () => {
  const follow = (match: Match, plan: string, queued = match.view(HUMANS)) =>
    plague.plans.follow(plan, queued, match.view(HUMANS), legalMoves(plague, match.state, HUMANS));

  it('walks to its place over several rounds, then asks', () => {
    const match = scene('square', { players: 5, zombies: [] });
    let next = follow(match, 'dresser');
    for (; 'text' in next; next = follow(match, 'dresser')) {
      match.act(next.text);
      Object.assign(match.state.position.humans[0], { actions: 2 });
    }
    expect(next).toMatchObject({
      stop: { id: 'stop-arrived', values: { who: nameOf(pack, 'ada'), place: placeName(pack, 'dresser') } },
    });
  });

  it('holds by ending the turn', () => {
    expect(follow(scene('hex'), 'hold')).toMatchObject({ text: 'end' });
  });

  it('stops for a wound, a zombie close by or in the way, and the car opening', () => {
    const queued = copy(scene('square').view(HUMANS));
    const stops = [
      { ada: { lives: 3 } },
      { zombies: ['C7'] },
      { zombies: ['B3', 'E5', 'E7'] },
      { carOpen: true },
    ].map((change) => follow(scene('square', change), 'car', queued));
    expect(stops.map(({ stop }) => ({ id: stop.id, ...stop.values }))).toEqual([
      { id: 'stop-wounded', who: nameOf(pack, 'ada') },
      { id: 'stop-zombie-close', who: nameOf(pack, 'ada') },
      { id: 'stop-zombies-on-way', who: nameOf(pack, 'ada'), place: placeName(pack, 'car') },
      { id: 'stop-car-opened' },
    ]);
  });

  it('says when it is queued that it cannot start', () => {
    const obstacle = (setting, plan: string) => {
      const match = scene('square', setting);
      match.act('end');
      return plague.plans.obstacle(plan, match.view(HUMANS))?.id;
    };
    expect(obstacle({}, 'larder')).toBeUndefined();
    expect(obstacle({ ada: { at: 'F13' } }, 'larder')).toBe('stop-arrived');
    expect(obstacle({ zombies: ['C7'] }, 'hold')).toBe('stop-zombie-close');
  });

  it('is not offered to the zombie player, whose orders stand anyway', () => {
    expect(plague.plans.available(scene('hex').view(HORDE), seatNumbers)).toEqual([]);
  });
});
