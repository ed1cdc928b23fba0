import { expect, test } from 'vitest';
import { word } from '../../../src/engine/index.ts';
import { eventCard } from '../../../src/games/zeds/pack/cards.ts';
import { eventRule } from '../../../src/games/zeds/wording/cards.ts';
import { position } from '../../support/position.ts';
import { pack, zeds } from './packs.ts';
import { siege, type Scene } from './siege.ts';

const promptOf = (scene: Scene) => zeds.wording.prompt(siege(scene).match.view(0), String);
const boardOf = (scene: Scene) => zeds.wording.board(siege(scene).match.view(0), String);

test('Zeds next to the Centre are a step from winning, whoever stands in it', () => {
  const board = boardOf({ units: 'hunt centre', foes: 'choir f1, nurses m5' });
  expect(board).toContain('F1: **one step from the Centre**');
  expect(board).toContain('M5: nobody in the way');
  expect(board).toContain('⚠️ **Zeds at F1 may break in**');
});

test('the text board leaves its heading to the bot', () => {
  expect(boardOf({})).not.toContain(zeds.wording.heading(siege().match.view(0)));
});

test('the text board of a finished game tells the score and the cards never drawn', () => {
  const { match } = siege({ foes: 'choir f1', deck: ['fog', 'guard'] }).march('forest');
  expect(zeds.wording.board(match.view(0), String)).toMatch(/Score .*\n.*River Fog, National Guard Arrives!/);
});

test('a card without Actions says so, and is told apart from Actions spent', () => {
  const scene = siege({ units: 'hunt centre, veterans centre', deck: ['brains-1', 'pantry'] }).play('end');
  expect(scene.story()).toContain('This card gives no Actions');
  expect(promptOf({ events: ['brains-1'], actions: 0 })).toContain('No Actions this turn');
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
  const pages = [zeds.wording.primer, ...zeds.wording.topics.flatMap(({ title, text }) => [title, text])];
  expect(pages.map((page) => word(page)).join('\n')).not.toMatch(/\bshoot/i);
});

test('a Hero’s chance of dying is given beside the chance to hold, on the road and on a move', () => {
  const scene = siege({ units: 'schmidt f5 1, farmers m4', foes: 'nurses f6, choir m5' });
  expect(zeds.wording.board(scene.match.view(0), String)).toMatch(/Schmidt \d+% to hold F5, \d+% to die/);
  expect(zeds.wording.board(scene.match.view(0), String)).toMatch(/Farmers \d+% to hold M4$/m);
  const behind = siege({ units: 'schmidt f4 1', foes: 'nurses f6' });
  expect(behind.offer('move schmidt f5').detail).toMatch(/Faces F6: \d+% to hold, \d+% to die/);
});

test('one Last Ditch is promised once, however many roads need it', () => {
  const board = boardOf({ foes: 'choir f1, nurses m1, hikers h1', held: ['last-ditch'] });
  expect(board.match(/The Last Ditch (will|can)/g)).toHaveLength(1);
  expect(board).toContain('on one road, once');
});

test('a landmark that is in Chaos already is said to be', () => {
  const story = siege({ fate: ['coffee'], chaos: ['h4'] })
    .event('looters')
    .story();
  expect(story).toContain('The Nuclear Plant (H4) is in Chaos already.');
  expect(story).not.toContain('Skipped');
});

test('an effect that cannot happen is named, with its road', () => {
  expect(
    siege({ fate: ['coffee'] })
      .event('siren')
      .story(),
  ).toContain('Skipped, as it would change nothing on the Highway road: the Villagers flee');
});

test('a road that the player picks is not said to be picked by Fate', () => {
  const scene = siege({ units: 'farmers f5 home', folk: 'f5 f5 home', fate: ['old-friend'] }).event('siren');
  expect(zeds.wording.prompt(scene.match.view(0), String)).toContain('which road? ');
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
  const risk = (infection: number) => Number(/about (\d+) in 10/.exec(boardOf({ infection }))?.[1] ?? 0);
  expect(boardOf({ infection: 0 })).not.toContain('Outbreak next turn');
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
  expect(boardOf({ units: 'hunt f2, farmers f1, schmidt m3' })).toContain(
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

test('an effect that comes twice is written once, with its count', () => {
  expect(word(eventRule(pack, eventCard(pack, 'mob')))).toMatch(
    /otherwise new Zeds rise at the Start \(×2\)\.$/,
  );
});

test('an offer shows the exact odds, and what helps or hinders', () => {
  const scene = siege({
    units: 'schmidt f2, hunt m2',
    foes: 'nurses f3, hikers m4 4',
    used: ['initiative'],
  });
  expect(scene.offer('attack schmidt f3')?.detail).toBe(
    'Win 58%, die 58%, hurt 97%. About 1.6 hits. Helped by Eagle Scout',
  );
  expect(scene.offer('attack schmidt f3')?.confirm).toMatch(/more likely to die/);
  expect(scene.offer('fire hunt m4')?.detail).toBe('Hit 83%, kill 58%. About 1.6 hits. Hindered by range');
});

test('the chance to hold next turn leaves out this turn’s Event', () => {
  const scene = siege({ units: 'veterans centre', foes: 'shoppers f2' }).event('power-cut').event('no-sleep');
  expect(scene.offer('move veterans f1')?.detail).toBe('Faces F2: 97% to hold. Cover +2. Can forage');
});

test('the chance to hold against a Start counts its two strongest Zeds, and no Raiders', () => {
  const scene = siege({ units: 'veterans f6', foes: 'raiders f8, choir f8, shoppers f8, hikers f8' });
  expect(scene.offer('move veterans f7')?.detail).toMatch(/Faces F8: 42% to hold/);
  expect(zeds.wording.board(scene.match.view(0), String)).toMatch(/Veterans 42%/);
});

test('an offer to move Refugees shows where the Mayor will take them, and all the Infection', () => {
  const scene = siege({ units: 'mayor centre', folk: 'h6 h2, f5 f3', chaos: ['h1'] });
  expect(scene.offer('lead h2')).toMatchObject({
    label: 'Refugees to Centre',
    detail: 'From H2, into safety, for +2 Infection',
  });
  expect(scene.phase('pantry', 'refugees').offer('choose h6')?.detail).toBe('H2 to the Town Centre');
});

test('the story names whoever moved, and nobody for what follows by itself', () => {
  const [first, ...rest] = siege({ foes: 'nurses f8' }).play('end').story().split('\n');
  expect(first).toBe('Player 1 ends the turn.');
  expect(rest.join()).toMatch(/Turn 2.*F8→F7/);
  expect(rest.join()).not.toMatch(/Player/);
});

test('a card’s rule says when it happens', () => {
  expect(word(eventRule(pack, eventCard(pack, 'hidden-bite')))).toBe(
    'Before the Outbreak check: +3 Infection.',
  );
});

test('the story accounts for the extra stores of an easy game', () => {
  expect(position(zeds).story()).toMatch(/🎲 \d\+\d.*🎲 \d\)\.$/u);
  expect(position(zeds, { options: { difficulty: 'easy' } }).story()).toMatch(/with the 5 of each/);
});

test('a shot is told with its strength and its causes', () => {
  const shot = (card: string) =>
    siege({ units: 'veterans f2', foes: 'nurses f3' }).event(card).play('fire veterans f3', [1, 1]).story();
  expect(shot('full-moon')).toContain('strength 5, helped by the Event');
  expect(shot('fog')).toContain('strength 2, hindered by the Event');
});

test('an offer shows the roll that science needs this turn, and a certain death', () => {
  expect(siege({ units: 'doc lab' }).event('fever').offer('research').detail).toBe(
    'Needs 5+ on one die: 33%',
  );
  expect(
    siege({ units: 'doc centre 1', foes: 'wrestlers s1, nurses s1' }).offer('attack doc s1').detail,
  ).toContain('die 100%');
});

test('an answer is told with its question', () => {
  const scene = siege({ units: 'bowlers hospital 4' }).run([{ kind: 'replenish', count: 1 }]);
  expect(scene.play('choose nobody else').story()).toBe('Player 1 says whom the Refugees join: Nobody else.');
});

test('an ending gives its epilogue, and a defeat says when the Guard was due', () => {
  const ending = ({ match }: ReturnType<typeof siege>) => zeds.wording.ending(match.view(0), String);
  expect(ending(siege({ foes: 'choir f1', deck: ['fog', 'guard'] }).march('forest'))).toContain(
    'broke in by the Forest road on turn 1. The Guard was due on turn 3',
  );
  expect(ending(siege({ units: 'hunt centre', deck: ['guard'] }).play('end'))).toContain('A Long Winter');
});

test('a tip fits one line', () => {
  const { match } = siege({
    units: 'hunt centre, farmers f5 home',
    ammo: 0,
    held: ['coffee'],
    chaos: ['f4'],
  });
  expect(
    Math.max(...zeds.wording.tips(match.view(0), []).map(({ text }) => text.length)),
  ).toBeLessThanOrEqual(46);
});

test.each<[string, Scene, string]>([
  ['move gus h2', { units: 'gus m3' }, 'H2 is 5 spaces away, and Gus Kowalski can move 4 spaces.'],
  [
    'move gus m2',
    { units: 'gus centre', foes: 'choir m2' },
    'Entering M2 means a fight: type `attack gus m2`.',
  ],
  ['move farmers f4', { units: 'farmers f5 home' }, 'The Farmers will not leave their village'],
  ['move piazza f1', { units: 'gus f2', fallen: ['piazza'] }, 'Captain Piazza is dead. You have `gus`.'],
  [
    'fire farmers h2',
    { units: 'farmers centre', foes: 'bikers h2' },
    'H2 is 2 spaces away, and the Farmers can fire 1 space. Move closer.',
  ],
  ['barricade bowlers', { units: 'bowlers h2', supplies: 1 }, 'costs 2 Supplies and you have 1'],
  ['heal', { units: 'doc centre' }, 'must be there first: `move doc hospital`.'],
  [
    'end',
    { units: 'gus f1, doc f2', agenda: [{ kind: 'shortage' }] },
    'First you need to say who goes hungry. The answers are `choose gus` and `choose doc`.',
  ],
])('the refusal of "%s" gives the cause and the way forward', (text, scene, words) => {
  expect(siege(scene).match.refusal(0, text)).toContain(words);
});
