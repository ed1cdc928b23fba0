import { describe, expect, it } from 'vitest';
import { t } from '../../../src/games/hide/locales/index.ts';
import { pictures as picturesOf } from '../../../src/games/hide/pictures/index.ts';
import { encode } from '../../../src/render/encode.ts';
import { hasIcon } from '../../../src/render/index.ts';
import { printedBy } from '../../support/printed.ts';
import { arrange, played, playedTo, wholeGame } from './arrange.ts';
import { pack } from './first-edition.ts';

const pictures = picturesOf(pack);
const names = ['Ana', 'Наташа', 'A name that goes on for far too long', 'Dee', 'Eli', 'Fay'];
const input = (match, viewer) => ({
  view: match.view(viewer),
  events: match.events(viewer),
  names,
  moves: [],
});

describe('the pictures', () => {
  it('have an icon for every card', () => {
    const cards = [...pack.survivor.cards, ...pack.zombie.cards, ...pack.loot.cards];
    expect(cards.filter(({ icon }) => !hasIcon(icon))).toEqual([]);
  });

  it('name the winner on the last panel', () => {
    const lost = played({ hands: [['market']], horde: ['bite-4'] });
    expect(lost.view(0).position.over).toBe(true);
    const said = t('poster-title', { count: 0, who: '' }).toUpperCase();
    expect(printedBy(() => pictures.panel(input(lost, 0)))).toContain(said);
  });

  it('fit 500 KB in every scene, even with six fights', async () => {
    const hands = Array(6).fill(['cellar', 'chainsaw', 'dog', 'baby']);
    const dealt = arrange({ hands, loot: [pack.loot.copies] });
    const mobbed = played({ hands, horde: ['seek-7', 'bite-4', ...Array(5).fill('hunter')] });
    const turned = playedTo(['bitten'], { hands: [['market'], ['cellar']], horde: ['bite-4'] });
    const drawings = [
      pictures.cover(),
      pictures.board(input(dealt, 'spectator')),
      pictures.panel(input(dealt, 0)),
      pictures.hand(input(dealt, 0)),
      pictures.board(input(mobbed, 'spectator')),
      pictures.hand(input(turned, 0)),
    ];
    for (const drawing of drawings) expect((await encode(drawing)).bytes.length).toBeLessThanOrEqual(500_000);
  });

  it('keep their shapes, however crowded', () => {
    const hands = Array(6).fill(['cellar', 'chainsaw', 'dog', 'baby']);
    const dealt = arrange({ hands, loot: [pack.loot.copies] });
    const mobbed = played({ hands, horde: ['seek-7', 'bite-4', ...Array(5).fill('hunter')] });
    for (const match of [dealt, mobbed]) {
      expect(pictures.panel(input(match, 0))).toMatchObject({ width: 1200, height: 750 });
      expect(pictures.board(input(match, 'spectator')).height).toBeLessThanOrEqual(1200);
      expect(pictures.hand(input(match, 0)).height).toBeLessThanOrEqual(1020);
    }
  });

  it('show who leads and the rounds left, on the panel and on both kinds of board', () => {
    const scene = input(played({ hands: [['cellar'], ['cellar', 'car']] }), 0);
    for (const events of [[], scene.events])
      for (const draw of [pictures.panel, pictures.board])
        expect(printedBy(() => draw({ ...scene, events }))).toEqual(
          expect.arrayContaining(['RICHEST SURVIVOR WINS: НАТАША LEADS', 'UP TO 4 MORE ROUNDS']),
        );
  });

  it("show a solo player the last attack above the next round's cards", () => {
    const scene = input(played({ hands: [['cellar', 'axe']] }), 0);
    expect(printedBy(() => pictures.panel(scene))).toEqual(
      expect.arrayContaining(['ROUND 1', 'SEEK 3 IS TOO LOW', 'HIDDEN', 'AXE', 'FIGHT 4']),
    );
  });

  it('show every target of an attack on the panel', () => {
    const scene = input(played({ hands: [['market'], ['cellar']], horde: ['seek-3', 'hunter'] }), 0);
    expect(printedBy(() => pictures.panel(scene))).toEqual(
      expect.arrayContaining(['FOUND', 'ALSO ATTACKED:', 'HIDDEN']),
    );
  });

  it.each([1, 4])('end with a poster of who was bitten when, for %i', (players) => {
    const { match, events } = wholeGame({ players, seed: 3, options: { pace: 'quick' } });
    const printed = printedBy(() => pictures.ending({ ...input(match, 'spectator'), events }));
    const bites = match.state.position.players.flatMap(({ bittenIn }) => bittenIn ?? []);
    expect(bites).not.toEqual([]);
    if (players === 1) expect(printed).toContain('ROUND 4 NEVER CAME');
    else expect(printed).toEqual(expect.arrayContaining(['CARDS LAID AS A ZOMBIE:', 'HUNTER']));
    expect(printed).not.toContain('ROUND 5 NEVER CAME');
    for (const round of bites) expect(printed).toContain(players === 1 ? 'BITTEN' : `BITTEN: ROUND ${round}`);
  });

  it('print the name of every survivor card whole on the board', () => {
    const scene = input(arrange({ hands: [['cellar'], ['car']] }), 'spectator');
    const printed = printedBy(() => {
      for (const id of pack.survivor.ids) {
        scene.view.position.players[0].played = [id];
        pictures.board(scene);
      }
    });
    expect(printed).toContain('WAREHOUSE');
    expect(printed.filter((text) => text.includes('…'))).toEqual([]);
  });

  it('show the attack when it has just happened, and the position afterwards', () => {
    const scene = input(played({ hands: [['cellar'], ['car']] }), 'spectator');
    const [attack, threat] = [t('picture-attack').toUpperCase(), t('picture-threat.below').toUpperCase()];
    const shown = (events) =>
      printedBy(() => pictures.board({ ...scene, events })).filter(
        (text) => text === attack || text === threat,
      );
    expect(new Set(shown(scene.events))).toEqual(new Set([attack]));
    expect(new Set(shown([]))).toEqual(new Set([threat]));
  });
});
