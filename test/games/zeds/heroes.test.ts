import { expect, test } from 'vitest';
import type { Ability } from '../../../src/games/zeds/pack/counters.ts';
import { pack } from './packs.ts';
import { siege } from './siege.ts';

const PROOFS: Record<Ability, () => void> = {
  tough() {
    expect(siege({ units: 'hunt f2', foes: 'nurses f3' }).march('forest', [3, 4, 4, 3]).where('hunt')).toBe(
      'f2 1',
    );
  },
  'long-range'() {
    const shot = (at: string) =>
      siege({ units: 'hunt f2', foes: `nurses ${at}` })
        .play(`fire hunt ${at}`, [4, 4])
        .where('nurses');
    expect([shot('f3'), shot('f4')]).toEqual(['f3 3', 'f4 2']);
  },
  leadership() {
    const scene = siege({ units: 'hunt centre, farmers f1, bowlers f4' });
    const spent = ['bowlers', 'farmers', 'farmers'].map(
      (unit) => scene.play(`forage ${unit}`, [1]).position.actions,
    );
    expect(spent).toEqual([2, 2, 1]);
  },
  'eagle-scout'() {
    const scout = () => siege({ units: 'schmidt f2', foes: 'shoppers f3' });
    expect(scout().march('forest', [6, 6]).fights()[0].odds.column).toBe(4);
    expect(scout().play('attack schmidt f3', [6, 6]).fights()[0].odds.column).toBe(4);
  },
  initiative() {
    const scene = siege({ units: 'schmidt centre, farmers centre', actions: 1 }).play('forage farmers', [1]);
    expect(scene.refused('forage farmers').id).toBe('refuse-no-actions');
    expect(scene.play('forage schmidt', [1]).position.events).toHaveLength(2);
  },
  sniper() {
    expect(
      siege({ units: 'piazza f2', foes: 'nurses f4' }).play('fire piazza f4', [3, 4]).where('nurses'),
    ).toBe('f4 2');
  },
  'hand-loads'() {
    const scene = siege({ units: 'piazza f2', foes: 'nurses f3', ammo: 0 }).play('fire piazza f3', [1, 1]);
    expect(scene.refused('fire piazza f3').id).toBe('refuse-no-ammo');
  },
  fast() {
    const moves = siege({ units: 'piazza centre, pickles centre, gus centre' }).moves('move');
    expect(moves.filter((move) => move.endsWith('f5'))).toEqual(['move piazza f5', 'move pickles f5']);
  },
  'traffic-control'() {
    const led = (at: string) =>
      siege({ units: `mayor ${at}`, folk: 'h6 h2' }).play('lead h2').position.camp.length;
    expect(['h1', 'centre', 'f1'].map(led)).toEqual([1, 1, 0]);
  },
  citadel() {
    const shot = (at: string) =>
      siege({ units: `mayor ${at}, farmers f1`, foes: 'nurses f2' })
        .play('fire farmers f2', [3, 4])
        .where('nurses');
    expect(['centre', 'm1'].map(shot)).toEqual(['f2 2', 'f2 1']);
  },
  speech() {
    const scene = siege({ units: 'mayor f1' }).play('speech');
    expect(scene.position.actions).toBe(6);
    expect(scene.play('end').refused('speech').id).toBe('refuse-speech-given');
    expect(siege({ units: 'mayor f2' }).moves()).not.toContain('speech');
  },
  science() {
    expect(siege({ units: 'doc lab' }).play('research', [4]).position.research).toBe(1);
    expect(siege({ units: 'okafor hospital, farmers hospital 4' }).play('heal', [6]).where('farmers')).toBe(
      'centre 2',
    );
  },
  surgeon() {
    const scene = siege({ units: 'doc hospital, farmers hospital 4, hunt hospital 1' }).play('heal', [6, 6]);
    expect(['farmers', 'hunt'].map(scene.where)).toEqual(['centre 2', 'centre']);
  },
  'first-aid'() {
    const scene = siege({ units: 'doc centre 1, hunt f1 1, farmers f2 1' });
    expect(scene.moves('aid')).toEqual(['aid hunt']);
    expect([scene.play('aid hunt').where('hunt'), scene.position.supplies, scene.position.actions]).toEqual([
      'f1',
      4,
      2,
    ]);
  },
  virologist() {
    expect(siege({ units: 'doc lab, okafor lab' }).play('research', [1, 4]).position.research).toBe(1);
  },
  'live-trial'() {
    const scene = siege({ units: 'okafor lab' }).play('trial', [1, 4]);
    expect(scene.position).toMatchObject({ research: 1, infection: 2, actions: 3 });
    expect(scene.refused('trial').id).toBe('refuse-trial-used');
  },
  'heavy-weapons'() {
    expect(siege({ units: 'gus f2', foes: 'nurses f3' }).play('fire gus f3', [4, 4]).where('nurses')).toBe(
      'f3 3',
    );
  },
  stockpile() {
    expect(siege({ reserve: ['gus'] }).event('stranger').position).toMatchObject({ supplies: 7, ammo: 8 });
  },
  builder() {
    expect(siege({ units: 'gus f2', supplies: 1 }).play('barricade gus').position).toMatchObject({
      supplies: 0,
      barricades: ['f2'],
    });
  },
  stealth() {
    const scene = siege({ units: 'pickles f3', foes: 'choir f2', chaos: ['f4', 'f5'] });
    expect(scene.moves().filter((move) => /^(fire|barricade)/.test(move))).toEqual([]);
    scene.play('move pickles f5').play('end');
    expect(scene.position.chaos).toContain('f5');
    const there = siege({ units: 'pickles f5', chaos: ['f5'], component: { kind: 'lying', at: 'f5' } });
    expect(there.moves().filter((move) => !move.startsWith('move'))).toEqual(['retrieve pickles', 'end']);
  },
  nose() {
    const sniff = (dice: number[]) => siege({ units: 'pickles centre' }).play('forage pickles', dice);
    expect(sniff([1, 6]).position).toMatchObject({ supplies: 6, ammo: 6 });
    expect(sniff([3, 3]).position).toMatchObject({ supplies: 7, ammo: 5 });
    expect(sniff([3, 4]).play('choose supplies 0 ammo 1').position).toMatchObject({ supplies: 5, ammo: 6 });
  },
  decoy() {
    const bark = (dice: number[]) =>
      ['choir', 'pickles'].map(siege({ units: 'pickles f2', foes: 'choir f3' }).march('forest', dice).where);
    expect(bark([3])).toEqual(['f3', 'f2']);
    expect(bark([2, 4, 4])).toEqual(['f3 2', 'gone']);
    expect(siege({ units: 'pickles centre', foes: 'choir f1' }).march('forest').kinds()).not.toContain(
      'decoy',
    );
  },
};

const abilities = new Set([...pack.heroes.values()].flatMap((hero) => hero.abilities));

test.each([...abilities])('the ability %s does what it says', (id) => {
  expect.hasAssertions();
  PROOFS[id]();
});
