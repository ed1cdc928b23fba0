import type { Game } from '../../engine/index.ts';
import { playerRange, setupFor } from '../../engine/setup.ts';
import { t, word } from '../../language/index.ts';
import { controlId } from '../control-id.ts';
import { button, chunks, menu, packed, row, type Button, type Row } from '../controls.ts';
import { coverOf } from '../picture-requests.ts';
import { COLOUR, LIMIT, type Card, type Screen } from '../screen.ts';
import { small } from '../text.ts';

/** Friends who look in twice a day keep a game waiting about six hours each time. */
const WAITS_PER_DAY = 4;
/** More games than this would not fit a screen with a card each, so they go in menus. */
const FEW_GAMES = 4;

export const daysFor = (waits: number): number => Math.max(1, Math.round(waits / WAITS_PER_DAY));

export function lengthOf(waits: number): string {
  const days = daysFor(waits);
  return days < 14 ? t('days', { count: days }) : t('weeks', { count: Math.round(days / 7) });
}

function gameCard(game: Game): Card {
  const [variant] = game.variants;
  const players = Math.min(3, variant.players.max);
  const waits = game.waits?.(setupFor(game, variant.id, players));
  const length = game.crew
    ? t('chooser.shared-length')
    : waits !== undefined && t('chooser.length', { length: lengthOf(waits), players });
  return {
    title: word(game.name),
    description: small(word(game.tagline)),
    footer: [word(playerRange(variant)), length].filter(Boolean).join(' · '),
    colour: COLOUR.blood,
    thumbnail: coverOf(game),
  };
}

/** A button for each of a few games, or menus for many. */
export function gameRows(
  games: readonly Game[],
  buttonFor: (game: Game) => Button,
  menuId: (index: number) => string,
): Row[] {
  if (games.length <= FEW_GAMES) return packed(games.map(buttonFor)).map((buttons) => ({ buttons }));
  const entries = games.map(({ id, name, tagline }) => ({
    value: id,
    label: word(name),
    description: word(tagline),
  }));
  return chunks(entries, LIMIT.choices).map((some, index) => menu(menuId(index), t('chooser.menu'), some));
}

/** What was typed for `thread`, which a control carries as its place in this list. */
export const THREAD_CHOICES = [undefined, true, false] as const;

function lessonRows(games: readonly Game[]): Row[] {
  return games.some(({ lesson }) => lesson) ? [row(button(controlId('lesson'), t('button-learn')))] : [];
}

export function chooserScreen(games: readonly Game[], thread: boolean | undefined): Screen {
  const where = THREAD_CHOICES.indexOf(thread);
  return {
    content: games.length <= FEW_GAMES ? undefined : t('chooser'),
    cards: games.length <= FEW_GAMES ? games.map(gameCard) : [],
    rows: [
      ...gameRows(
        games,
        ({ id, name }) => button(controlId('new', id, where), word(name), 'primary'),
        (index) => controlId('new', '', where, index),
      ),
      ...lessonRows(games),
    ].slice(0, LIMIT.rows),
  };
}

export function whichRulesScreen(games: readonly Game[]): Screen {
  return {
    content: t('rules-which'),
    rows: gameRows(
      games,
      ({ id, name }) => button(controlId('topic', id), word(name)),
      (index) => controlId('topic', '', index),
    ),
  };
}
