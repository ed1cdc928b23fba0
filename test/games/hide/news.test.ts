import { describe, expect, it } from 'vitest';
import { byImportance } from '../../../src/engine/index.ts';
import { seatNumbers } from '../../../src/engine/play.ts';
import { fortunesOf } from '../../../src/games/hide/fortunes.ts';
import { roundsLeft } from '../../../src/games/hide/rules/horde.ts';
import { starsAt } from '../../../src/games/hide/rules/winning.ts';
import { momentsOf } from '../../../src/games/hide/wording/story/moments.ts';
import { arrange, played, playedTo, wholeGame } from './arrange.ts';
import { hide, pack } from './first-edition.ts';

const texts = (news) => byImportance(news).map(({ text }) => text);

describe('the news', () => {
  it("leads with the attack that a solo player's tap brought on", () => {
    expect(texts(played({ hands: [['cellar', 'car']] }).news(0)).slice(0, 2)).toEqual([
      'The zombies missed you in the Cellar.',
      'Your loot card was worth 2★.',
    ]);
  });

  it('gives a bitten player no loot, and has them drop only what they held', () => {
    const match = playedTo(['bitten'], {
      hands: [['market'], ['car']],
      loot: [['radio']],
      horde: ['bite-4'],
    });
    expect(texts(match.news()).slice(0, 3)).toEqual([
      'Player 1 was bitten, and dropped 3★.',
      'More zombies use up the deck in fewer rounds.',
      'Loot: Player 2 +2★.',
    ]);
    expect(texts(match.news(0)).join()).not.toMatch(/Your.* loot card/);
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
      'Player 2 is **loudest** so far (Shop: noise 2), and faces the attack.',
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

describe("a zombie's news", () => {
  const bitten = (zombieDeck) =>
    playedTo(['bitten'], { hands: [['market'], ['cellar']], horde: ['bite-4'], zombieDeck });

  /** What seat 0 reads of the rest of the game, from its first pick. */
  function toTheEnd(cards) {
    const match = bitten(Array(cards).fill('seek-3'));
    const events = [];
    while (!match.outcome()) {
      const { seat } = match.waiting()[0];
      match.play(seat, match.moves(seat)[0]);
      events.push(...match.events(0));
    }
    return texts(hide.wording.news(events, seatNumbers, 0));
  }

  it('explains the fight, and then the new way to win', () => {
    expect(texts(bitten().news(0)).slice(0, 3)).toEqual([
      'You lost a fight and were bitten.',
      'You are now a zombie. You win if every survivor is bitten.',
      "Your fight cards: 3. The zombie's: 5, 4, 1, 6. The highest wins; ties are yours.",
    ]);
  });

  it('promises no new life when the bite ends the game', () => {
    expect(texts(bitten([]).news(0)).join()).not.toContain('now a zombie');
  });

  it('calls the reader "You"', () => {
    const match = bitten();
    match.play(0, 'keep seek-3');
    expect(texts(match.news(0))).toEqual(['You laid a zombie card face down.']);
  });

  it('keeps two rounds apart, and says why the last had no turn', () => {
    const lines = toTheEnd(5);
    expect(lines[0]).toBe('Round 2 · The horde had Seek 3 and Seek 3, with your Seek 3.');
    expect(lines).toContain('Round 3 · The zombie deck ran out before you could draw, so you sat out.');
    expect(lines.filter((text) => !text.startsWith('Round'))).toEqual([]);
    expect(toTheEnd(6)).toContain('Round 3 · The deck had only Seek 3 left, so you laid it.');
  });
});

it.each([1, 2, 4, 6])('the rounds left are exact until the next bite, for %i', (players) => {
  const forecasts = [];
  const { match } = wholeGame({ players, seed: 2 }, ({ state: { position } }) =>
    forecasts.push({ round: position.round, end: position.round + roundsLeft(position) }),
  );
  const { round: last, players: seats, cardsLeft } = match.state.position;
  for (const { round, end } of forecasts) {
    if (cardsLeft > 0 || seats.some(({ bittenIn }) => bittenIn >= round))
      expect(last).toBeLessThanOrEqual(end);
    else expect(last).toBe(end);
  }
});

describe.each([1, 2, 3, 4, 5, 6])('the story of a whole game for %i', (players) => {
  const { match, events } = wholeGame({ players, seed: players });
  const { position } = match.state;

  it('adds up to the stars and bites that it ended with', () => {
    position.players.forEach(({ bittenIn }, seat) => {
      const fortunes = fortunesOf(pack, events, seat);
      expect(fortunes).toHaveLength(position.round);
      expect(fortunes.findIndex(({ strike }) => strike?.verdict === 'bitten') + 1).toBe(bittenIn ?? 0);
      if (bittenIn === null) expect(fortunes.at(-1).stars).toBe(starsAt(pack, position, seat));
    });
  });

  it('puts its bites among its moments before anything else', () => {
    const bites = position.players.filter(({ bittenIn }) => bittenIn !== null).length;
    const moments = momentsOf(pack, events, seatNumbers);
    expect(moments.filter(({ text }) => text.includes('was bitten'))).toHaveLength(Math.min(3, bites));
  });
});
