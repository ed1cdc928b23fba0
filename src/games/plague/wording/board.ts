import { capitalised, counted, listOf, type Names, type Scene } from '../../../engine/index.ts';
import { columnName, type Cell } from '../../../grid/index.ts';
import { ROOMS } from '../components/estate.ts';
import { findName } from '../components/finds.ts';
import { crowdAt } from '../rules/zombies/breaking-in.ts';
import {
  editionOf,
  estateOf,
  figureInHand,
  figuresOf,
  isAlive,
  nameOf,
  zombieName,
} from '../rules/figures.ts';
import { unsearchedSites } from '../rules/victory.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { cardText, itemLabel } from './cards.ts';
import { belongings, heading, objective, pendingText, condition } from './position.ts';
import { goalsSummary } from './prompt.ts';

const NEAR = 5;

function surroundings(view: View, human: Human): string {
  const { grid, walkTo } = estateOf(view);
  const near = view.zombies
    .map((zombie) => ({ zombie, steps: walkTo(human.at)(zombie.at) }))
    .filter(({ steps }) => steps <= NEAR)
    .sort((a, b) => a.steps - b.steps)
    .slice(0, 4)
    .map(
      ({ zombie, steps }) => `${zombieName(zombie)} ${steps} ${grid.direction(human.at, zombie.at) ?? ''}`,
    );
  return near.length > 0 ? ` Steps to zombies: ${near.join(', ')}.` : '';
}

function humanLine(view: View, human: Human, names: Names): string {
  const lead = `- **${nameOf(human)}** (${names(human.seat)}): ${condition(view, human)}`;
  if (!isAlive(human)) return `${lead}.`;
  const actions = view.side === 'humans' ? `; ${counted(human.actions, 'action')} left` : '';
  return `${lead}; ${belongings(view, human)}${actions}.${surroundings(view, human)}`;
}

function layout(view: View): string[] {
  const { estate, cell } = editionOf(view);
  const { grid, sites, openings, car, roomOf } = estate;
  const span = (cells: readonly Cell[]): string =>
    [Math.min, Math.max]
      .map((end) => `${columnName(end(...cells.map(grid.column)))}${end(...cells.map(grid.row)) + 1}`)
      .join('-');
  const rooms = ROOMS.map((room) => `${room} ${span(grid.cells.filter((each) => roomOf(each) === room))}`);
  const searches = sites.map(({ id, name, posts }) => {
    const by = view.humans.filter(({ searched }) => searched.includes(id)).map(nameOf);
    return `- ${capitalised(name)}, from ${posts.map(grid.name).join(' or ')}: ${by.length > 0 ? `searched by ${listOf(by)}` : '**not searched**'}`;
  });
  const ways = openings.map((opening) => {
    const barred = view.barricades.includes(opening.edge)
      ? ` (**barricaded**, ${crowdAt(view, opening)} against it)`
      : '';
    return `${opening.name} ${opening.posts.map(grid.name).join('/')}${barred}`;
  });
  return [
    `**Search places** (${counted(view.findsLeft, 'find')} left)`,
    ...searches,
    `**Ways into the house:** ${ways.join(', ')}.`,
    `**Map:** ${cell.many} ${span(grid.cells)}, with A1 in the north-west; ${rooms.join(', ')}; car doors ${listOf(car.posts.map(grid.name))}.`,
  ];
}

export function board(view: View, names: Names): string {
  const { grid } = estateOf(view);
  const zombies = view.zombies.map((zombie) => `${zombieName(zombie)} ${grid.name(zombie.at)}`);
  const lying = view.lying.map(({ item, at }) => `${findName(item)} ${grid.name(at)}`);
  return [
    objective(view),
    ...view.humans.map((human) => humanLine(view, human, names)),
    `**Zombies** (${names(view.zombieSeat)}): ${zombies.join(', ') || 'none'}.`,
    `**Orders:** ${goalsSummary(view)}.`,
    ...(lying.length > 0 ? [`**On the ground:** ${lying.join(', ')}.`] : []),
    ...pendingText(view),
    ...layout(view),
  ].join('\n');
}

export function hand(view: View): string {
  if (view.viewer === view.zombieSeat) {
    const lead = `You command ${counted(view.zombies.length, 'zombie')}. Orders: ${goalsSummary(view)}.`;
    return [lead, ...pendingText(view)].join('\n');
  }
  const mine = figuresOf(view, view.viewer);
  const items = [...new Set(mine.flatMap((human) => human.items))];
  return [
    ...mine.map(
      (human) =>
        `**${nameOf(human)}:** ${condition(view, human)}${isAlive(human) ? `; ${belongings(view, human)}` : ''}.`,
    ),
    ...items.map((item) => `- ${capitalised(itemLabel(view, item))}: ${cardText(item)}`),
  ].join('\n');
}

export function caption(scene: Scene, view: View): string {
  const inHand = figureInHand(view, view.viewer);
  const shown =
    scene === 'hand' && view.viewer !== view.zombieSeat ? figuresOf(view, view.viewer) : view.humans;
  const lead = {
    board: 'A house, garage and car seen from above.',
    panel: inHand ? `The ground around ${nameOf(inHand)}, with the moves marked.` : 'The house and yard.',
    hand: 'Your figures and what they hold.',
  }[scene];
  const people = shown.map((human) => `${nameOf(human)}: ${condition(view, human)}.`);
  const totals = `${counted(view.zombies.length, 'zombie')}; ${counted(unsearchedSites(view).length, 'place')} left to search.`;
  return [lead, `${heading(view)}${view.ending ? '' : `: the ${view.side}`}.`, ...people, totals].join(' ');
}
