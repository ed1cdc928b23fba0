import {
  moveControl,
  sumOf,
  type Control,
  type ControlRow,
  type Layout,
  type LayoutInput,
  type OfferedMove,
} from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { nameOf, zombieName } from '../names.ts';
import { zombieWord } from '../rules/figures.ts';
import { stepsTo } from '../rules/humans/destinations.ts';
import { whereabouts } from '../rules/humans/moving.ts';
import { estateOf } from '../rules/setting.ts';
import { zombieActions } from '../rules/zombies/danger.ts';
import { cellGoals, goalValues, GROUPS, namedGoals } from '../rules/zombies/goals.ts';
import { goalWord, marchesIn, planMarch, postsOf } from '../rules/zombies/march.ts';
import type { Goal, Zombie } from '../state.ts';
import type { View } from '../view.ts';
import { hordePrompt, raiserName } from '../wording/prompt.ts';
import { menuRows, pageId, readPage, zombieOn, type Page } from './pages.ts';
import type { Pack } from '../pack/index.ts';

const using = (moves: readonly OfferedMove[], wanted: string): OfferedMove[] =>
  moves.filter(({ verb }) => verb === wanted);

function zombieEntry(pack: Pack, view: View, zombie: Zombie): Control {
  return {
    page: pageId('order', zombieWord(zombie)),
    label: t('offer-pick', { zombie: zombieName(zombie), cell: estateOf(pack, view).grid.name(zombie.at) }),
    detail: t('offer-pick.detail', {
      ...whereabouts(pack, view, zombie.at),
      ...goalValues(pack, view, zombie.goal),
    }),
  };
}

function turnRow(pack: Pack, { view, moves }: LayoutInput<View>): ControlRow {
  const cards = (['smash', 'raise'] as const).filter((verb) => using(moves, verb).length > 0);
  // The count gives way to the cards' buttons.
  const attacks = cards.length > 0 ? 0 : sumOf(marchesIn(pack, view), (march) => march.attacks);
  return {
    buttons: [
      { move: 'advance', label: t('control-advance', { attacks }) },
      ...(view.zombies.length > 0 ? [{ page: pageId('send'), label: t('control-send') }] : []),
      ...cards.map((verb) => ({ page: pageId(verb), label: t(`control-${verb}`) })),
    ],
  };
}

/** What the order would come to: the attacks of a zombie that is near enough for any, or else the distance. */
function outlook(pack: Pack, view: View, zombie: Zombie, goal: Goal): string | undefined {
  const stepsFor = (aim: Goal): number => stepsTo(pack, view, zombie.at, { posts: postsOf(pack, view, aim) });
  const steps = stepsFor(goal);
  const far = Number.isFinite(steps) ? [t('offer-order.detail', { steps })] : [];
  const isSettled = goal.kind === 'hold' || steps < zombieActions(pack, view);
  if (!isSettled || stepsFor({ kind: 'hunt' }) >= zombieActions(pack, view)) return far[0];
  const ordered = { ...zombie, goal };
  const zombies = view.zombies.map((other) => (other === zombie ? ordered : other));
  const march = planMarch(pack, { ...view, zombies }).find((each) => each.zombie === ordered);
  const strike = { attacks: march?.attacks ?? 0, who: march?.victim ? nameOf(pack, march.victim) : '' };
  return [...far, t('control-strike', strike)].join(' · ');
}

function goalEntries(
  pack: Pack,
  view: View,
  zombie: Zombie,
  goals: readonly Goal[],
): (verb: string) => Control[] {
  const entries = goals.map((goal) => ({
    args: `${zombieWord(zombie)} ${goalWord(pack, view, goal)}`,
    label: t('offer-goal', goalValues(pack, view, goal)),
    detail: outlook(pack, view, zombie, goal),
  }));
  return (verb) => entries.map(({ args, ...words }) => ({ move: `${verb} ${args}`, ...words }));
}

function orderRows(pack: Pack, view: View, zombie: Zombie, page: Page): ControlRow[] {
  const values = { zombie: zombieName(zombie) };
  const cells = cellGoals(pack, view, zombie);
  const nearby = t('control-nearby', { edition: view.edition });
  if (page.topic === 'nearby')
    return menuRows(nearby, goalEntries(pack, view, zombie, cells)('direct'), page);
  const entries = goalEntries(pack, view, zombie, namedGoals(pack, view));
  const more = cells.length > 0 ? [{ page: pageId('nearby', page.subject), label: nearby }] : [];
  return [
    { menu: t('control-unleash', values), entries: entries('unleash') },
    { menu: t('control-direct', values), entries: [...entries('direct'), ...more] },
  ];
}

function sendRows(moves: readonly OfferedMove[], page: Page): ControlRow[] {
  const sendings = (group: string): OfferedMove[] =>
    using(moves, 'send').filter(({ args }) => args[0] === group);
  const buttons = GROUPS.map(String)
    .filter((group) => sendings(group).length > 0)
    .map((group) => ({
      page: pageId('send', group),
      label: `${group === page.subject ? '✓ ' : ''}${t('control-send.group', { group })}`,
    }));
  const menu = menuRows(t('control-send.where'), sendings(page.subject).map(moveControl), page);
  return menu.length > 0 ? [{ buttons }, ...menu] : [];
}

export function hordeLayout(pack: Pack, input: LayoutInput<View>): Layout | undefined {
  const { view, moves } = input;
  const zombie = zombieOn(view, input.page);
  const page = readPage(input.page ?? pageId('horde'));
  const asked = zombie && t('prompt-picked', { zombie: zombieName(zombie) });
  switch (page.topic) {
    case 'horde': {
      // After a typed `pick`, the menu is of that zombie's goals.
      const menu = zombie
        ? orderRows(pack, view, zombie, { ...page, subject: zombieWord(zombie) }).slice(1)
        : menuRows(
            t('control-zombie'),
            view.zombies.map((each) => zombieEntry(pack, view, each)),
            page,
          );
      return { prompt: asked ?? hordePrompt(pack, view), rows: [...menu, turnRow(pack, input)] };
    }
    case 'order':
    case 'nearby':
      return zombie && { prompt: asked, rows: orderRows(pack, view, zombie, page) };
    case 'send':
      return { prompt: t('prompt-group'), rows: sendRows(moves, page) };
    case 'smash':
    case 'raise': {
      const entries = using(moves, page.topic).map(moveControl);
      const prompt =
        page.topic === 'smash' ? t('prompt-smash') : t('prompt-raise', { card: raiserName(pack, view) });
      return { prompt, rows: menuRows(t(`control-${page.topic}`), entries, page) };
    }
    default:
      return undefined;
  }
}
