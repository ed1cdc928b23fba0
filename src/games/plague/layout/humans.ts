import {
  moveControl,
  word,
  type Control,
  type ControlRow,
  type Layout,
  type LayoutInput,
  type OfferedMove,
} from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { nameOf } from '../names.ts';
import { figuresOf, hasMoreToDo, isOverloaded } from '../rules/figures.ts';
import { inTheCar } from '../rules/humans/action.ts';
import { itemCalled } from '../rules/humans/passing.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { cardText } from '../wording/cards.ts';
import { humanPrompt } from '../wording/prompt.ts';
import { deedButtons, isDeed, missingDeed } from './deeds.ts';
import { humanOn, menuRows, pageId, readPage } from './pages.ts';
import { errandButtons, walkRows } from './walks.ts';
import type { Pack } from '../pack/index.ts';

/** As many as share a line. */
const MOST_BUTTONS = 2;

const movesOf = ({ id }: Human, moves: readonly OfferedMove[]): OfferedMove[] =>
  moves.filter(({ args }) => args[0] === id);

function weaponRows(pack: Pack, view: View, human: Human, own: readonly OfferedMove[]): ControlRow[] {
  const drops = own.filter(({ verb }) => verb === 'drop').slice(0, MOST_BUTTONS);
  const entries = own.map((move) => {
    const item = itemCalled(pack, move.args[1]);
    return {
      ...moveControl(move),
      ...(item && move.verb === 'drop' && { detail: word(cardText(pack, item)) }),
    };
  });
  return [
    { buttons: deedButtons(pack, view, human, drops) },
    ...menuRows(t('control-weapons'), entries, { topic: 'act', subject: human.id, sheet: 0 }),
  ];
}

/** It ends the turn when all who are left are passengers with nothing worth doing, to spare a tap for each. */
function doneButton(pack: Pack, { view, moves }: LayoutInput<View>, human: Human): Control {
  const isIdle = (other: Human): boolean =>
    other.where === 'car' && !movesOf(other, moves).some((move) => isDeed(move) && move.rank !== undefined);
  const others = figuresOf(view, view.viewer).filter((other) => other !== human && hasMoreToDo(pack, other));
  if (others.every(isIdle)) return { move: 'end', label: t('verb-end'), quiet: true };
  return { move: `rest ${human.id}`, label: t('control-rest'), quiet: true };
}

function playRows(
  pack: Pack,
  input: LayoutInput<View>,
  human: Human,
  own: readonly OfferedMove[],
): ControlRow[] {
  const { view } = input;
  const who = nameOf(pack, human);
  const opens = (topic: 'walk' | 'act', possible: boolean, why: string): Control => ({
    label: t(`control-${topic}`),
    ...(possible ? { page: pageId(topic, human.id) } : { why }),
  });
  const seated = inTheCar(pack, human);
  const canWalk = own.some(({ verb }) => verb === 'move');
  const several = figuresOf(view, view.viewer).length > 1;
  return [
    {
      buttons: [
        ...errandButtons(pack, view, human),
        deedButtons(pack, view, human, own)[0] ?? missingDeed(pack, view, human),
      ],
    },
    {
      buttons: [
        opens('walk', canWalk, seated ? word(seated) : t('control-walk.stuck', { who })),
        opens('act', own.some(isDeed), t('control-act.none', { who })),
        ...(several ? [{ page: pageId('who', human.id), label: t('control-who') }] : []),
        doneButton(pack, input, human),
      ],
    },
  ];
}

function whoRows(pack: Pack, { view, moves }: LayoutInput<View>): ControlRow[] {
  const buttons = figuresOf(view, view.viewer).map((human): Control => {
    const who = nameOf(pack, human);
    return hasMoreToDo(pack, human)
      ? { label: word(who), page: pageId('play', human.id) }
      : { label: word(who), why: t('control-who.spent', { who }) };
  });
  const ending = moves.some(({ verb }) => verb === 'end')
    ? { move: 'end' }
    : { why: t('control-rest.overloaded') };
  return [{ buttons }, { buttons: [{ label: t('verb-end'), ...ending }] }];
}

export function humanLayout(pack: Pack, input: LayoutInput<View>): Layout | undefined {
  const { view, moves } = input;
  const human = humanOn(pack, view, input.page);
  if (!human) return undefined;
  const page = readPage(input.page ?? pageId('play', human.id));
  const [who, own] = [nameOf(pack, human), movesOf(human, moves)];
  switch (page.topic) {
    case 'play': {
      const rows = isOverloaded(pack, human)
        ? weaponRows(pack, view, human, own)
        : playRows(pack, input, human, own);
      return { prompt: humanPrompt(pack, view, human), rows };
    }
    case 'walk':
      return { prompt: t('prompt-walk', { who }), rows: walkRows(pack, view, human, own, page) };
    case 'act': {
      const buttons = deedButtons(pack, view, human, own).slice(0, MOST_BUTTONS);
      const all = menuRows(t('control-act.all', { who }), own.filter(isDeed).map(moveControl), page);
      return {
        prompt: t('prompt-act', { who }),
        rows: [...(buttons.length > 0 ? [{ buttons }] : []), ...all],
      };
    }
    case 'who':
      return { prompt: t('prompt-who'), rows: whoRows(pack, input) };
    default:
      return undefined;
  }
}
