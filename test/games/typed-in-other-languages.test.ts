import { expect, test } from 'vitest';
import type { Game } from '../../src/engine/index.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { begin, check, play } from '../../src/engine/play.ts';
import { pick, quickRandom } from '../../src/engine/random.ts';
import { setupFor } from '../../src/engine/setup.ts';
import { games } from '../../src/games/index.ts';
import { inLanguage, word } from '../../src/language/index.ts';

/** The first position of a random game in which a move fits this pattern. */
function positionWith(id: string, wanted: RegExp) {
  const game: Game = games.find((one) => one.id === id);
  const [variant] = game.variants;
  for (let seed = 1; ; seed++) {
    const random = quickRandom(seed);
    let { state } = begin(game, setupFor(game, variant.id, variant.players.min), random);
    while (!game.outcome(state)) {
      const [{ seat }] = game.waiting(state);
      const moves = legalMoves(game, state, seat);
      const move = moves.find(({ text }) => wanted.test(text));
      if (move)
        return { move, read: (locale, text) => inLanguage(locale, () => check(game, state, { seat, text })) };
      ({ state } = play(game, state, { seat, text: pick(random, moves).text, random }).step);
    }
  }
}

test.each([
  ['silver', /^attack z1$/, 'ru', ['атака z1', 'Атаковать Z1', 'ударить з1', 'attack z1']],
  ['silver', /^attack z1$/, 'pt-BR', ['atacar z1', 'bater em z1']],
  ['silver', /^pick soldier$/, 'ru', ['выбрать солдат', 'Выбрать персонажа Солдат', 'Солдат', 'Soldier']],
  ['hide', /^play cellar car$|^play car cellar$/, 'ru', ['сыграть погреб и авто', 'Авто Погреб']],
  ['hide', /^play cellar car$|^play car cellar$/, 'pt-BR', ['jogar porao e carro', 'jogar Carro Porão']],
  ['plague', /^send all ada$/, 'ru', ['послать всех на Аду']],
  ['zeds', /^move hunt h1$/, 'ru', ['идти Хант на Н1', 'move hunt н1', 'move Sheriff Hunt to H1']],
])('in %s, %s may be typed in %s, and is stored in its fixed form', (id, wanted, locale, spellings) => {
  const { move, read } = positionWith(id, wanted);
  for (const typed of spellings) expect(read(locale, typed).move, typed).toBe(move.text);
});

test('a Cyrillic letter that looks like no cell is refused, with the reason for that verb', () => {
  const { read } = positionWith('silver', /^move /);
  const { reason } = read('ru', 'идти ж5');
  expect(inLanguage('ru', () => word(reason))).toMatch(/^Назовите клетку/);
});

test('a word that is no move gets the verbs as the reader may type them', () => {
  const { read } = positionWith('silver', /^attack z1$/);
  const refusal = (locale) => inLanguage(locale, () => word(read(locale, 'qqq').reason));
  expect(refusal('ru')).toMatch(/`атак/);
  expect(refusal('ru')).not.toContain('`attack`');
  expect(refusal('en')).toContain('`attack`');
});
