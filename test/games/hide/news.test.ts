import { describe, expect, it } from 'vitest';
import { byImportance } from '../../../src/engine/index.ts';
import { seatNumbers } from '../../../src/engine/play.ts';
import { fortunesOf } from '../../../src/games/hide/fortunes.ts';
import { hide } from '../../../src/games/hide/index.ts';
import { starsAt } from '../../../src/games/hide/rules/winning.ts';
import { momentsOf } from '../../../src/games/hide/wording/story/moments.ts';
import { arrange, played, playedTo, wholeGame } from './arrange.ts';

const texts = (news) => byImportance(news).map(({ text }) => text);

describe('the news', () => {
  it("leads with the attack that a solo player's tap brought on", () => {
    expect(texts(played({ hands: [['cellar', 'car']] }).news(0)).slice(0, 2)).toEqual([
      'The zombies missed you in the Cellar.',
      'You found 2★ of loot.',
    ]);
  });

  it('gives a bitten player no loot, and has them drop only what they held', () => {
    const match = playedTo(['bitten'], {
      hands: [['market'], ['car']],
      loot: [['radio']],
      horde: ['bite-4'],
    });
    expect(texts(match.news()).slice(0, 2)).toEqual([
      'Player 1 was bitten, and dropped 3★.',
      'Loot: Player 2 +2★.',
    ]);
    expect(texts(match.news(0)).join()).not.toContain('You found');
  });

  it('does not hand the Target round in a quick game, and nor does the log', () => {
    const match = played({ hands: [['car'], ['shop'], ['market']], options: { pace: 'quick' } });
    expect(texts(match.news())).toContain('Noise: Player 1 1, Player 2 2, Player 3 3.');
    expect(texts(match.news())).toContain('Zombies caught Player 3, but did not bite.');
    expect([...texts(match.news()), match.story()].join()).not.toContain('Target');
  });

  it('gives the Target only to the last who took it', () => {
    const match = arrange({ hands: [['car'], ['shop'], ['market']] });
    const events = ['play car', 'play shop'].flatMap(
      (text, seat) => (match.play(seat, text), match.events()),
    );
    expect(texts(hide.wording.news(events, seatNumbers, 2))).toEqual([
      'Player 2 took the **Target** with Shop: noise 2.',
      'Player 1 played Car: noise 1.',
    ]);
  });

  it.each(['printed', 'quick'])('answers every tap that shows something, at the %s pace', (pace) => {
    let mover;
    wholeGame({ players: 4, seed: 3, options: { pace } }, (match, seat) => {
      if (mover !== undefined) expect(match.news(mover).length > 0).toBe(match.events(mover).length > 0);
      mover = seat;
    });
  });
});

describe.each([1, 2, 3, 4, 5, 6])('the story of a whole game for %i', (players) => {
  const { match, events } = wholeGame({ players, seed: players });
  const { position } = match.state;

  it('adds up to the stars and bites that it ended with', () => {
    position.players.forEach(({ bittenIn }, seat) => {
      const fortunes = fortunesOf(events, seat);
      expect(fortunes).toHaveLength(position.round);
      expect(fortunes.findIndex(({ strike }) => strike?.verdict === 'bitten') + 1).toBe(bittenIn ?? 0);
      if (bittenIn === null) expect(fortunes.at(-1).stars).toBe(starsAt(position, seat));
    });
  });

  it('puts its bites among its moments before anything else', () => {
    const bites = position.players.filter(({ bittenIn }) => bittenIn !== null).length;
    const moments = momentsOf(events, seatNumbers);
    expect(moments.filter(({ text }) => text.includes('was bitten'))).toHaveLength(Math.min(3, bites));
  });
});
