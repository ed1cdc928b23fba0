import type { Control, Layout, LayoutInput, OfferedMove } from '../../../engine/index.ts';
import { forecast } from '../forecast/index.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { actionsLeft } from '../rules/actions/action.ts';
import type { View } from '../view.ts';
import { lines } from '../wording/joins.ts';
import { prompt } from '../wording/panel.ts';
import { foragingPlaces } from '../wording/setting.ts';
import { actionButton } from './buttons.ts';
import { spendsLastFood } from './food.ts';
import { movesOn, PAGES } from './pages.ts';
import { fitsLine, lineOf } from './rows.ts';
import { suggestion } from './suggestion.ts';

/** From this chance of losing, no one tap both acts and gives up the cards and abilities that are left. */
const UNSAFE = 0.05;

/** The suggested Action twice, and as often as it can be done. */
function shortcutsFor(pack: Pack, { view, moves }: LayoutInput<View>, best: OfferedMove): Control[] {
  const text = best.verb === 'forage' ? best.verb : best.text;
  const runs = moves.filter((run) => run.shortcut && run.args.slice(1).join(' ') === text);
  const timesOf = ({ args }: OfferedMove): number => Number(args[0]);
  const finish = runs.find(({ verb }) => verb === 'finish' && forecast(pack, view).chance < UNSAFE);
  const repeats = runs.filter((run) => run.verb === 'repeat' && (!finish || timesOf(run) < timesOf(finish)));
  const [first, ...rest] = [...repeats, ...(finish ? [finish] : [])];
  return [...(first ? [first] : []), ...rest.slice(-1)].map((run) => ({
    move: run.text,
    label: t(run === finish ? 'button-finish' : 'button-repeat', { times: timesOf(run) }),
    quiet: true,
  }));
}

/** The suggested Action with its shortcuts, or else with the other sensible Actions that fit beside it. With no Actions left, all that can still be done is sensible. */
function suggestionRow(pack: Pack, input: LayoutInput<View>, best: OfferedMove | undefined): Control[] {
  const { position } = input.view;
  const spent = actionsLeft(pack, position) === 0;
  const others = input.moves
    .filter((move) => (spent || move.rank !== undefined) && move !== best && move.verb !== 'end')
    .map((move) => actionButton(pack, position, move, true));
  if (!best || best.verb === 'end') return lineOf(others);
  const first = actionButton(pack, position, best);
  const shortcuts = shortcutsFor(pack, input, best);
  if (shortcuts.length === 0) return lineOf([first, ...others.filter((other) => fitsLine([first, other]))]);
  return [first, ...(fitsLine([first, ...shortcuts]) ? shortcuts : shortcuts.slice(-1))];
}

/** A repeat's button has no room to say that it spends the last food. */
function shortcutWarning(
  pack: Pack,
  { view, moves }: LayoutInput<View>,
  controls: readonly Control[],
): string | undefined {
  const costly = moves.filter(
    (run) => run.shortcut && Number(run.args[0]) > 1 && spendsLastFood(pack, view.position, run),
  );
  const button = controls.find(
    (control) => 'move' in control && costly.some(({ text }) => text === control.move),
  );
  return button && t('layout-last-food', { button: button.label });
}

/** The first page of the Action Phase. Its last row is the same on every turn. */
export function ordersLayout(pack: Pack, input: LayoutInput<View>): Layout {
  const best = suggestion(pack, input);
  const spent = actionsLeft(pack, input.view.position) === 0;
  const kinds = PAGES.map((page): Control => {
    const label = t(`page-${page}`);
    if (movesOn(page, input.moves).length > 0) return { label, page };
    return { label, why: t(spent ? 'layout-spent' : `page-${page}.why`, { places: foragingPlaces(pack) }) };
  });
  const end = { move: 'end', label: t('offer-end'), quiet: best?.verb !== 'end' };
  const rows = [suggestionRow(pack, input, best), [...kinds, end]];
  const warning = shortcutWarning(pack, input, rows.flat());
  return {
    rows: rows.filter((buttons) => buttons.length > 0).map((buttons) => ({ buttons })),
    ...(warning && { prompt: lines(prompt(pack, input.view), warning) }),
  };
}
