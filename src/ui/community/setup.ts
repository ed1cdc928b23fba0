import type { SetupView } from '../../community/index.ts';
import { t, type Message } from '../../language/index.ts';
import { controlId } from '../control-id.ts';
import { button, menu, row } from '../controls.ts';
import { fullest } from '../fit.ts';
import { COLOUR, type Screen } from '../screen.ts';
import { chatText, heading, lines, paragraphs } from '../text.ts';
import { settingsIn, type Setting, type Topic } from './settings.ts';

export type { Topic };

/** What the checks have to say about one setting. */
export interface Note {
  readonly topic: Topic;
  readonly text: Message;
  /** The feature cannot work like this. */
  readonly blocks?: boolean;
  /** The bot could add the forum's missing tags. */
  readonly offersTags?: boolean;
}

export interface Opened {
  readonly topic?: Topic;
  /** The game whose packs are on show. */
  readonly game?: string;
  /** Why what was just chosen has not been saved. */
  readonly refused?: Message;
}

/** Every setting as it stands, and below them the one that is open, next to its menu. */
export function setupScreen(
  view: SetupView,
  notes: readonly Note[],
  { topic, game, refused }: Opened = {},
): Screen {
  const settings = settingsIn(view, game);
  const open = settings.find(({ id }) => id === (topic ?? notes[0]?.topic));
  const note = refused ? undefined : notes.find((one) => one.topic === open?.id);
  const lineOf = ({ id, value }: Setting): string =>
    t('setup-line', { name: t(`setup-${id}`), value, warning: notes.some((one) => one.topic === id) });
  const warning = refused ? t('setup-refused', { why: chatText(refused) }) : note && chatText(note.text);
  const about = open ? t(`setup-${open.id}.about`) : t('setup.intro');
  const rows = [
    menu(
      controlId('setup'),
      t('setup.menu'),
      settings.map(({ id }) => ({ value: id, label: t(`setup-${id}`), chosen: id === open?.id })),
    ),
    ...(open?.menus ?? []),
    row(
      note?.offersTags === true && button(controlId('tags'), t('button-add-tags'), 'primary'),
      open !== undefined &&
        note !== undefined &&
        button(controlId('setup', open.id), t('button-check-again')),
      open?.canClear === true && button(controlId('clear', open.id), t('button-turn-off')),
    ),
  ];
  // A long warning takes the place of the explanation, and then of the other settings.
  return fullest(2, 0, 'private', (room) => ({
    content: lines(heading(t('setup')), ...settings.filter((one) => room > 0 || one === open).map(lineOf)),
    cards: [
      {
        description: paragraphs(
          (room === 2 || !warning) && about,
          warning && t('setup-warning', { text: warning }),
        ),
        colour: warning ? COLOUR.amber : COLOUR.ash,
      },
    ],
    rows,
  }));
}
