import { describe, expect, test } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { quickRandom } from '../../../src/engine/random.ts';
import { t } from '../../../src/games/silver/locales/index.ts';
import { verdictOf } from '../../../src/games/silver/rules/rounds/victory.ts';
import { pack, scene, sheltered, silver } from './city.ts';

describe('when the Pilot’s death closes the last exit', () => {
  /** The second player is a zombie player, and a zombie is about to kill the Pilot. */
  function doomed(others: Record<string, string>) {
    const match = scene({ pilot: 'AC8', thug: 'A19', ...others });
    match.now().exits.pier.card = 'no-boat';
    match.now().exits.bridge.card = 'bridge-destroyed';
    match.player(0).health = 1;
    match.player(1).status = 'zombie';
    match.addZombies('AD8');
    return match;
  }

  test('the zombie players win if nobody else is alive', () => {
    const match = doomed({});
    match.play(0, 'end', [5]);
    expect(match.outcome()).toMatchObject({ winners: [1] });
  });

  test('all lose if a clean player is left', () => {
    const match = doomed({ doctor: 'K12' });
    match.play(0, 'end', [5]);
    expect([match.now().ending, match.outcome()]).toMatchObject(['no-exit', { winners: [] }]);
  });

  test('all lose if two are left, though one is infected', () => {
    const match = doomed({ doctor: 'K12', geek: 'L12' });
    match.deal(2, 'infected');
    match.play(0, 'end', [5]);
    expect(match.outcome()).toMatchObject({ winners: [] });
  });

  test('an infected last survivor wins as if they had turned, and the story says why', () => {
    const match = doomed({ doctor: 'K12' });
    match.deal(2, 'infected');
    match.play(0, 'end', [5]);
    expect([match.now().ending, match.outcome()]).toMatchObject(['nobody-left', { winners: [1, 2] }]);
    expect(match.story()).toContain(t('story-last-infected', { who: seatNumbers(2) }));
  });
});

describe('an infected last survivor', () => {
  function lastRound(infected: number) {
    const match = sheltered(['pilot', 'thug']);
    match.now().round = 30;
    match.state.piles.noTime.faceDown = ['bombs'];
    match.deal(infected, 'infected');
    match.player(1 - infected).health = 1;
    return match;
  }

  test('wins if the bombs fall before their next turn', () => {
    const match = lastRound(0);
    match.play(0, 'end');
    match.play(1, 'move ad9');
    match.put(0, 'K4');
    match.addZombies('AC9');
    match.play(1, 'end', [5]);
    expect([match.now().ending, match.outcome()]).toMatchObject(['bombed', { winners: [0] }]);
  });

  test('loses after letting a turn go by', () => {
    const match = lastRound(1);
    match.put(1, 'K4');
    match.addZombies('AC9');
    match.play(0, 'end', [5]);
    expect(match.outcome()).toBeUndefined();
    match.play(1, 'end');
    expect([match.now().ending, match.outcome()]).toMatchObject(['bombed', { winners: [] }]);
  });

  test.each([
    ['clean', [0], 'living'],
    ['infected', [0, 1], 'zombie'],
  ] as const)('left by a player who is %s and takes the last boat: %j win', (card, winners, status) => {
    const match = scene({ thug: 'AB22', doctor: 'AC8' });
    match.now().exits.pier.card = 'boat-2';
    match.now().exits.bridge.card = 'bridge-destroyed';
    match.deal(0, card);
    match.deal(1, 'infected');
    match.play(0, 'launch');
    expect([match.outcome(), match.player(1).status]).toMatchObject([{ winners }, status]);
  });

  test('wins if the civilian is lost out of their reach', () => {
    const match = scene({ pilot: 'AC8', doctor: 'K12' }, { variant: 'vip' });
    match.now().special = { status: 'held', holder: 0 };
    match.player(0).health = 1;
    match.deal(1, 'infected');
    match.addZombies('AD8');
    match.play(0, 'end', [5]);
    expect([match.now().ending, match.outcome()]).toMatchObject(['escort-lost', { winners: [1] }]);
  });
});

describe('one who left before the civilian changes nothing', () => {
  function deserted(others: Record<string, string>) {
    const match = scene({ pilot: 'AC8', soldier: 'A19', ...others }, { variant: 'vip' });
    Object.assign(match.player(1), { status: 'fled', escape: { exit: 'bridge', early: true } });
    return match;
  }

  test('when the last exit closes, all still lose', () => {
    const match = deserted({ doctor: 'K12' });
    match.player(2).status = 'zombie';
    match.now().ending = 'no-exit';
    expect(verdictOf(pack, match.now(), [[], [], []]).side).toBe('nobody');
  });

  test('the normal level still turns an infected last survivor, which wins at once', () => {
    const match = deserted({});
    match.deal(0, 'infected');
    expect(silver.levels.normal.play(match.view(0), match.offers(0), quickRandom(1)).text).toBe('turn');
  });
});
