import { expect, test } from 'vitest';
import { zeds } from '../../../src/games/zeds/index.ts';
import { siege, type Scene } from './siege.ts';

const promptOf = (scene: Scene) => zeds.wording.prompt(siege(scene).match.view(0), String);

test('Zeds next to the Centre are a step from winning, whoever stands in it', () => {
  const prompt = promptOf({ units: 'hunt centre', foes: 'choir f1, nurses m5' });
  expect(prompt).toContain('F1: **one more step and you lose**');
  expect(prompt).toContain('M5: nobody in the way');
});

test('a card without Actions says so, and is told apart from Actions spent', () => {
  const scene = siege({ units: 'hunt centre, veterans centre', deck: ['brains-1', 'pantry'] }).play('end');
  expect(scene.story()).toContain('This card gives no Actions');
  expect(promptOf({ events: ['brains-1'], actions: 0 })).toContain('This card gives no Actions');
  expect(promptOf({ actions: 0 })).toContain('No Actions left');
});

test('The Last Ditch says what it stopped', () => {
  const scene = siege({ foes: 'choir f1', held: ['last-ditch'] }).march('forest');
  expect(scene.story()).toContain('keeps the Zeds at F1 out of the Town Centre');
});

test('a fight is told with its chance and its causes, and no table column', () => {
  const scene = siege({ units: 'teachers f1', foes: 'shoppers f2' }).march('forest', [6, 6]);
  expect(scene.story()).toContain('Odds: 58% to win, helped by town cover.');
});

test('a button uses the word that is typed', () => {
  const scene = siege({ units: 'hunt f2', foes: 'nurses f3' });
  expect(scene.offer('fire hunt f3')).toMatchObject({ label: 'Hunt: fire at F3', group: 'Fire' });
  expect(JSON.stringify([zeds.wording.primer, zeds.wording.topics])).not.toMatch(/\bshoot/i);
});

test('Infection and Chaos are explained first, as soon as a card names Chaos, and in one line', () => {
  const { match } = siege({ units: 'hunt centre, farmers f5 home', ammo: 0, held: ['coffee'] });
  const tips = zeds.wording.tips(match.view(0), [{ kind: 'turn', turn: 1, card: 'meltdown' }]);
  expect(tips.slice(0, 2).map(({ id }) => id)).toEqual(['infection', 'chaos']);
  expect(tips.filter(({ text }) => text.length > 46)).toEqual([]);
});

test('Zeds within one turn’s march of the Centre are flagged, though someone stands in their way', () => {
  const lineFor = (foes: string) =>
    promptOf({ units: 'veterans m1', foes })
      .split('\n')
      .find((line) => line.includes('Veterans'));
  expect(lineFor('nurses m3')).not.toContain('reach the Centre');
  expect(lineFor('nurses m2')).toContain('could reach the Centre next turn');
  expect(lineFor('nurses m3 fast')).toMatch(/Fast Zeds at M3: .*could reach the Centre next turn/);
  expect(lineFor('nurses m4 fast')).not.toContain('reach the Centre');
});

test('a Hero’s chance of dying is given beside the chance to hold, on the road and on a move', () => {
  const scene = siege({ units: 'schmidt f5 1, farmers m4', foes: 'nurses f6, choir m5' });
  expect(zeds.wording.prompt(scene.match.view(0), String)).toMatch(/Schmidt \d+% to hold F5, \d+% to die/);
  expect(zeds.wording.prompt(scene.match.view(0), String)).toMatch(/Farmers \d+% to hold M4$/m);
  const behind = siege({ units: 'schmidt f4 1', foes: 'nurses f6' });
  expect(behind.offer('move schmidt f5').detail).toMatch(/Faces F6: \d+% to hold, \d+% to die/);
});

test('with The Last Ditch in hand, the next step is not said to lose', () => {
  const prompt = promptOf({ foes: 'choir f1', held: ['last-ditch'] });
  expect(prompt).toContain('only The Last Ditch can stop their next step');
  expect(prompt).not.toContain('you lose');
});

test('an effect that cannot happen is named, with its road', () => {
  expect(
    siege({ fate: ['coffee'] })
      .event('siren')
      .story(),
  ).toContain('Skipped, as it cannot happen on the Highway road: the Villagers flee');
});

test('a road that the player picks is not said to be picked by Fate', () => {
  const scene = siege({ units: 'farmers f5 home', folk: 'f5 f5 home', fate: ['old-friend'] }).event('siren');
  expect(zeds.wording.prompt(scene.match.view(0), String)).toContain('Fate lets you pick the road');
  expect(scene.offer('choose forest').detail).toBe('No Zeds. Yours: Farmers F5');
  expect(scene.play('choose forest').story()).not.toContain('Fate picks');
});

test('an Action that costs Supplies says so in the story', () => {
  const told = (text: string, scene: Scene, dice: number[] = []) => siege(scene).play(text, dice).story();
  expect(told('research', { units: 'doc lab', research: 5 }, [1])).toContain('research for 1 Supply,');
  expect(told('research', { units: 'doc lab', research: 0 }, [1])).toContain('research, needing');
  expect(told('barricade hunt', { units: 'hunt f2' })).toContain('for 2 Supplies');
  expect(told('aid hunt', { units: 'doc f1, hunt f2 1' })).toContain('for 1 Supply');
});

test('the risk of an Outbreak is shown once there is one, and grows with Infection', () => {
  const risk = (infection: number) => Number(/about (\d+) in 10/.exec(promptOf({ infection }))?.[1] ?? 0);
  expect(promptOf({ infection: 0 })).not.toContain('Outbreak');
  expect(risk(8)).toBeGreaterThan(0);
  expect(risk(14)).toBeGreaterThan(risk(8));
});

test('a choice says what comes of it: a kill, or the strength that a patient returns with', () => {
  const mob = siege({ units: 'hunt f2', foes: 'choir f3, wrestlers f3 3' }).play('fire hunt f3', [5, 5]);
  expect(mob.offer('choose wrestlers 3').detail).toMatch(/^Destroys the .*Wrestlers\. Leaves /);
  const ward = siege({ units: 'farmers hospital 4, hunt hospital 1' }).run([{ kind: 'discharge', count: 1 }]);
  expect(ward.offer('choose farmers').detail).toMatch(/^Returns with strength \d \(♥2\)$/);
});

test('each further step that Zeds take in a turn says why', () => {
  const scene = siege({ foes: 'loggers h8 fast' }).phase('lab-fire', 'zeds');
  expect(scene.story().match(/^.*→.*$/gm)).toEqual([
    'Zeds advance: H8→H7.',
    'This card moves some Zeds **twice**: H7→H6.',
    '**Fast** Zeds take an extra step: H6→H5.',
  ]);
  const frenzy = siege({ units: 'teachers f3', foes: 'wrestlers f4', conditions: ['frenzy'] });
  expect(frenzy.march('forest', [1, 1]).story()).toContain('**frenzy** the winning Zeds press on: F3→F2');
});

test('a free Action says where it comes from', () => {
  expect(promptOf({ units: 'hunt f2, farmers f1, schmidt m3' })).toContain(
    'Free Action: Schmidt (Initiative); Farmers (while near Hunt).',
  );
});

test('the Final Component is not lost in silence, nor recommended once it is gone', () => {
  const lying = { research: 7, component: { kind: 'lying', at: 'm5' } } as const;
  const tipsIn = ({ match }: ReturnType<typeof siege>) =>
    zeds.wording.tips(match.view(0), []).map(({ id }) => id);
  expect(tipsIn(siege(lying))).toContain('component');
  const scene = siege(lying).event('lab-fire');
  expect(scene.story()).toContain('**Final Component** is lost');
  expect(tipsIn(scene)).not.toContain('component');
  expect(siege({ research: 3 }).event('lab-fire').story()).not.toContain('Component');
});
