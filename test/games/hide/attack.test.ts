import { describe, expect, it } from 'vitest';
import { pileSize } from '../../../src/engine/index.ts';
import { legalMoves } from '../../../src/engine/moves.ts';
import { t } from '../../../src/games/hide/locales/index.ts';
import { bittenChance, loseChance } from '../../../src/games/hide/rules/odds.ts';
import { played, playedTo, playedUntil, player, strikes } from './arrange.ts';
import { hide, pack } from './first-edition.ts';

describe('seeking', () => {
  it.each([
    [['seek-4'], 'found'],
    [['seek-3', 'seek-3'], 'hidden'],
    [['bite-4', 'hunter'], 'hidden'],
  ])('with %j leaves someone who hides at 4 %s', (horde, verdict) => {
    expect(strikes(played({ hands: [['cupboard']], horde }))).toMatchObject([{ verdict }]);
  });

  it('finds someone with no hiding place without a Seek card', () => {
    expect(strikes(played({ hands: [['axe']], horde: ['bite-1'] }))[0].fight).not.toBeNull();
  });

  it('blows the hiding place that was used and spares the backup', () => {
    expect(player(played({ hands: [['locker', 'bathtub']], horde: ['seek-5'] }), 0).kept).toEqual([
      'bathtub',
    ]);
  });

  it('spares the weapon when there is no Bite', () => {
    expect(player(played({ hands: [['locker', 'axe']], horde: ['seek-7'] }), 0).kept).toEqual(['axe']);
  });

  it('passes over whoever is not a target', () => {
    expect(player(played({ hands: [['market'], ['curtains']], horde: ['seek-7'] }), 1).kept).toEqual([
      'curtains',
    ]);
  });
});

describe('a fight', () => {
  it('is against the strongest Bite alone; a tie goes to the survivor, who loses place and weapon', () => {
    const match = playedUntil(
      { hands: [['curtains', 'knife']], horde: ['seek-3', 'bite-1', 'bite-2'] },
      ([{ fight }]) => Math.max(...fight.zombie) === Math.max(...fight.survivor),
    );
    const [{ fight, verdict }] = strikes(match);
    expect([fight.zombie.length, fight.survivor.length, verdict]).toEqual([2, 2, 'survived']);
    expect(player(match, 0).kept).toEqual([]);
  });

  it('breaks the better weapon and spares the backup', () => {
    expect(player(playedTo(['survived'], { hands: [['axe', 'knife']], horde: ['bite-1'] }), 0).kept).toEqual([
      'knife',
    ]);
  });

  it.each([
    [['car'], [], 1],
    [['car'], ['crowbar', 'crowbar'], 2],
    [['bat'], ['crowbar'], 3],
  ])('with %j and %j flips %i', (hand, gear, flips) => {
    expect(
      strikes(played({ hands: [hand], loot: [gear], horde: ['bite-1'] }))[0].fight.survivor,
    ).toHaveLength(flips);
  });

  it('lost takes cards and loot out of play, this round’s finds included', () => {
    const match = playedTo(['bitten'], {
      hands: [['axe', 'shop'], ['cupboard']],
      loot: [['radio']],
      horde: ['bite-4'],
    });
    expect(player(match, 0)).toMatchObject({ bittenIn: 1, kept: [], loot: [] });
    expect(match.state.lootDiscards).toEqual(['radio', 'soap', 'soap']);
    expect(pileSize(match.state.lootDeck)).toBe(18);
  });
});

describe('the Protein Bar', () => {
  const scene = {
    hands: [['knife', 'market'], ['shop']],
    loot: [['protein-bar', 'protein-bar']],
    horde: ['bite-2', 'hunter'],
  };
  const eaten = (verdict) =>
    playedUntil(scene, ([first], match) => {
      if (first.verdict !== 'cornered') return false;
      match.play(0, 'eat');
      return strikes(match)[0].verdict === verdict;
    });

  it('is offered out of turn after a loss, before its cards or the next fight are flipped', () => {
    const match = playedTo(['cornered'], scene);
    expect(match.waiting()).toEqual([{ seat: 0, question: 'protein-bar' }]);
    expect(strikes(match)[0].fight.bar).toEqual([]);
    expect(match.offers(0).map(({ text, confirm }) => [text, confirm !== undefined])).toEqual([
      ['eat', false],
      ['succumb', true],
    ]);
  });

  it('flips two more cards for its star, and the weapon still breaks', () => {
    const match = eaten('survived');
    const [{ fight }] = strikes(match);
    expect([fight.bar.length, fight.zombie.length, strikes(match).length]).toEqual([2, 2, 2]);
    expect(player(match, 0)).toMatchObject({
      bittenIn: null,
      kept: [],
      loot: ['protein-bar', 'soap', 'soap', 'soap'],
    });
  });

  it('saves someone who lost 3 to 5 and flips 2 and 5, at the cost of its star', () => {
    const match = playedUntil(
      { hands: [['knife']], loot: [['protein-bar']], horde: ['bite-1'] },
      ([first], match) => {
        if (first.verdict !== 'cornered') return false;
        Object.assign(first.fight, { zombie: [5], survivor: [3, 1] });
        match.play(0, 'eat');
        return strikes(match)[0].fight.bar.toSorted().join() === '2,5';
      },
    );
    expect(player(match, 0)).toMatchObject({ bittenIn: null, loot: [] });
  });

  it.each([
    ['win', 0, false],
    ['lose', 4, false],
    ['lose', 0, true],
  ])(
    'declined, with the last bitten to %s and %i zombie cards left, loses the game: %s',
    (choice, left, loses) => {
      const zombieDeck = Array(left).fill('hunter');
      const match = playedTo(['cornered'], { ...scene, zombieDeck, options: { 'last-bitten': choice } });
      expect(match.offers(0)[1]).toMatchObject({
        text: 'succumb',
        detail: t('offer-succumb.detail', { loses }),
        confirm: t('offer-succumb.confirm', { loses }),
      });
    },
  );

  it.each([
    ['eat twice', { id: 'takes-no-words', verb: 'eat' }],
    ['succumb twice', { id: 'takes-no-words', verb: 'succumb' }],
    ['play knife', { id: 'asked-to-eat', rescue: { en: 'Protein Bar' } }],
  ])('is still the question after "%s"', (text, reason) => {
    expect(playedTo(['cornered'], scene).refused(0, text)).toEqual(reason);
  });

  it('works once in a fight', () => {
    expect(player(eaten('bitten'), 0).bittenIn).toBe(1);
  });

  it('may be declined', () => {
    const match = playedTo(['cornered'], scene);
    match.play(0, 'succumb');
    expect(player(match, 0).bittenIn).toBe(1);
  });

  it('is eaten by the standing order and by the computer', () => {
    const match = playedTo(['cornered'], scene);
    const moves = legalMoves(hide, match.state, 0).toReversed();
    expect([
      hide.standingOrders[0].answer(match.view(0), moves).text,
      hide.computer(match.view(0), moves).text,
    ]).toEqual(['eat', 'eat']);
  });
});

describe('the odds shown', () => {
  const pairs = (deck) =>
    deck.flatMap((one, at) => deck.filter((_, other) => other !== at).map((two) => [one, two]));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

  it('match a count of every fight', () => {
    const lost = pack.fightDeck.flatMap((own, at) =>
      pairs(pack.fightDeck.toSpliced(at, 1)).map((flips) => Number(Math.max(...flips) > own)),
    );
    expect(loseChance(pack, 2, 1)).toBeCloseTo(mean(lost), 10);
  });

  it.each([0, 4, 7])('match a count of every pair of zombie cards against hide %i', (hiding) => {
    const risks = pairs(pack.zombie.copies.map((id) => pack.zombie.card(id))).map((cards) => {
      const best = (kind) =>
        Math.max(0, ...cards.filter((card) => card.kind === kind).map(({ value }) => value));
      return best('seek') >= hiding ? loseChance(pack, best('bite'), 3) : 0;
    });
    expect(bittenChance(pack, { hide: hiding, flips: 3, unknown: 2 })).toBeCloseTo(mean(risks), 10);
  });

  it.each([
    [0, 1],
    [5, 1],
    [0, 2],
  ])('match a count of every three cards against hide %i behind %i louder', (hiding, hunters) => {
    const deck = pack.zombie.copies.map((id) => pack.zombie.card(id));
    const risks = deck.flatMap((one, first) =>
      deck.slice(0, first).flatMap((two, second) =>
        deck.slice(0, second).map((three) => {
          const values = (kind) =>
            [one, two, three].filter((card) => card.kind === kind).map(({ value }) => value);
          const found = values('hunter').length >= hunters && Math.max(0, ...values('seek')) >= hiding;
          return found ? loseChance(pack, Math.max(0, ...values('bite')), 2) : 0;
        }),
      ),
    );
    expect(bittenChance(pack, { hide: hiding, flips: 2, unknown: 3, hunters })).toBeCloseTo(mean(risks), 10);
  });

  it.each([2, 3, 4, 5, 6, 7])(
    'are nil for hide %i against one card, which cannot both seek and bite',
    (hiding) => {
      expect(bittenChance(pack, { hide: hiding, flips: 1, unknown: 1 })).toBe(0);
    },
  );
});
