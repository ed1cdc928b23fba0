import { moveControl, type Control, type Layout, type OfferedMove } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { armsOf } from '../rules/combat/weapons.ts';
import { missingHealth } from '../rules/figures.ts';
import { outlookOf } from '../rules/movement/destinations.ts';
import { doorsBeside } from '../rules/movement/doors.ts';
import { cellWord } from '../rules/movement/ground.ts';
import { nearestWay, waysOf } from '../rules/movement/ways.ts';
import { RANK } from '../rules/ranks.ts';
import { menuRows, moveOrWhy, offered, type Seating } from './controls.ts';
import { buttonLabel } from './labels.ts';
import { dashControls, isAboard, onwardControl, routesPage } from './routes.ts';
import { tradeControl, tradePage } from './trading.ts';
import type { Pack } from '../pack/index.ts';

/** Verbs that have buttons or pages of their own, or that wait under More. */
const ELSEWHERE = ['move', 'dash', 'head', 'end', 'drop', 'give', 'trade', 'barter', 'mend', 'push'];

/** The most pressing thing within reach: a fight, a box, a door, or failing those a building to try. */
function atHand(pack: Pack, seating: Seating, taken: readonly Control[]): Control {
  const { view, moves, names, player } = seating;
  const free = moves.filter(
    ({ text }) => !taken.some((control) => 'move' in control && control.move === text),
  );
  const deed = free.find(({ verb, rank }) => rank !== undefined && verb !== 'move' && verb !== 'end');
  const [stroll] = outlookOf(pack, view, names).destinations.flatMap(({ cell, brief, rank = RANK.end }) =>
    brief && rank < RANK.end ? (offered(seating, 'move', cellWord(pack, cell)) ?? []) : [],
  );
  const move = deed ?? stroll;
  if (!move)
    return { label: t('verb-fight'), why: t('why-no-target', { range: armsOf(pack, player).range }) };
  const label = buttonLabel(pack, view, move, names);
  if (move.verb === 'loot' && offered(seating, 'mend', 'loot')) return { label, page: 'loot' };
  return { label, move: move.text, quiet: !deed || move.verb === 'open' };
}

function firstPage(pack: Pack, seating: Seating, end: OfferedMove): Layout {
  const { view, player } = seating;
  const ways = waysOf(pack, view.position, player);
  const way = nearestWay(ways);
  const spent = view.position.turn.stamina === 0;
  const routes =
    ways.length > 1
      ? [{ label: t(player.status === 'living' ? 'button-exits' : 'button-quarry'), page: 'routes' }]
      : [];
  const other = { label: t(player.status === 'living' ? 'button-gear' : 'button-places'), page: 'other' };
  const waits = way !== undefined && isAboard(pack, seating, way) && !offered(seating, 'launch');
  const escapes = end.rank === RANK.escape;
  const label = waits ? t('button-wait') : escapes ? t('button-cross') : end.label;
  const ending = { label, move: end.text, quiet: !spent && !waits && !escapes };
  if (spent) return { rows: [{ buttons: player.status === 'living' ? [ending, other] : [ending] }] };
  const onward = way ? [onwardControl(pack, seating, way), ...dashControls(pack, seating, way)] : [];
  const going = [...(waits ? [ending] : onward), ...routes];
  const doing = [atHand(pack, seating, going), other, ...(waits ? [] : [ending])];
  return { rows: [going, doing].filter((buttons) => buttons.length > 0).map((buttons) => ({ buttons })) };
}

function barricadeControl(pack: Pack, seating: Seating): Control {
  const { view, player } = seating;
  const doors = doorsBeside(pack, player.cell).toSorted(
    (a, b) => pack.grid.distance(player.cell, a.outside) - pack.grid.distance(player.cell, b.outside),
  );
  const [move] = doors.flatMap(({ outside }) => offered(seating, 'barricade', cellWord(pack, outside)) ?? []);
  return moveOrWhy(t('button-barricade'), move, () => {
    if (doors.length === 0) return t('door-none-near');
    return t(view.position.turn.stamina === 0 ? 'why-no-stamina' : 'why-barricade-full');
  });
}

function healControl(pack: Pack, seating: Seating): Control {
  const { player } = seating;
  return moveOrWhy(t('button-heal'), offered(seating, 'heal'), () =>
    t(missingHealth(pack, player) === 0 ? 'heal-unhurt' : 'why-no-stamina'),
  );
}

/** Each named place, and after it the same walk with the end of the turn. */
function places(pack: Pack, seating: Seating): Control[] {
  const { destinations } = outlookOf(pack, seating.view, seating.names);
  return destinations
    .filter(({ cell }, index) => destinations.findIndex((other) => other.cell === cell) === index)
    .flatMap(({ cell }) => {
      const [walk, dash] = [
        offered(seating, 'move', cellWord(pack, cell)),
        offered(seating, 'dash', 'to', cellWord(pack, cell)),
      ];
      if (!walk) return [];
      return [
        moveControl(walk),
        ...(dash ? [{ ...moveControl(dash), label: t('entry-and-end', { walk: walk.label }) }] : []),
      ];
    });
}

function otherPage(pack: Pack, seating: Seating): Layout {
  const { moves, player } = seating;
  const deeds = moves.filter(({ verb }) => !ELSEWHERE.includes(verb));
  const grave = deeds.filter(({ verb }) => verb === 'turn');
  const plain = deeds.filter(({ confirm }) => confirm === undefined);
  const entries = [...[...plain, ...grave].map(moveControl), ...places(pack, seating)];
  const buttons = [
    ...(player.pack.includes(pack.barricade) ? [barricadeControl(pack, seating)] : []),
    ...(player.pack.includes(pack.medkit) ? [healControl(pack, seating)] : []),
    tradeControl(pack, seating),
  ];
  const living = player.status === 'living';
  return {
    prompt: t(living ? 'ask-gear' : 'ask-places'),
    rows: [...(living ? [{ buttons }] : []), ...menuRows(t('menu-other'), entries)],
  };
}

function lootPage(seating: Seating): Layout | undefined {
  const [mend, loot] = [offered(seating, 'mend', 'loot'), offered(seating, 'loot')];
  if (!mend || !loot) return undefined;
  return {
    prompt: t('ask-loot'),
    rows: [{ buttons: [moveControl(mend), { label: t('button-loot'), move: loot.text }] }],
  };
}

export function turnLayout(pack: Pack, seating: Seating): Layout | undefined {
  const { view, player, page } = seating;
  const end = offered(seating, 'end');
  if (!end) return undefined;
  switch (page) {
    case undefined:
      return firstPage(pack, seating, end);
    case 'routes':
      return routesPage(pack, seating, waysOf(pack, view.position, player));
    case 'other':
      return otherPage(pack, seating);
    case 'loot':
      return lootPage(seating);
    default:
      return tradePage(pack, seating);
  }
}
