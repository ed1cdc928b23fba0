import type { Names } from '../../../engine/index.ts';
import { message, t } from '../locales/index.ts';
import { findName, nameOf, placeName, titled, zombieName } from '../names.ts';
import { isAlive } from '../rules/figures.ts';
import { estateOf } from '../rules/setting.ts';
import { crowdAt } from '../rules/zombies/breaking-in.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { mapLines } from './map.ts';
import { belongings, condition, goalsSummary, objective, pendingText } from './position.ts';
import { preview } from './preview.ts';
import { ending } from './story/ending.ts';
import type { Pack } from '../pack/index.ts';

const NEAR = 5;

function surroundings(pack: Pack, view: View, human: Human): string[] {
  const { grid, walkTo } = estateOf(pack, view);
  const near = view.zombies
    .map((zombie) => ({ zombie, steps: walkTo(human.at)(zombie.at) }))
    .filter(({ steps }) => steps <= NEAR)
    .sort((a, b) => a.steps - b.steps)
    .slice(0, 4)
    .map(({ zombie, steps }) => {
      const point = grid.direction(human.at, zombie.at);
      const direction = point ? message(`direction-${point}`) : '';
      return t('board-near-zombie', { zombie: zombieName(zombie), steps, direction });
    });
  return near.length > 0 ? [t('board-near', { zombies: { commas: near } })] : [];
}

function humanLine(pack: Pack, view: View, human: Human, names: Names): string {
  const lead = {
    who: nameOf(pack, human),
    player: names(human.seat),
    condition: condition(pack, view, human),
  };
  if (!isAlive(human)) return t('board-dead', lead);
  const values = { ...lead, items: belongings(pack, view, human), actions: human.actions };
  return [
    t(view.side === 'humans' ? 'board-human.acting' : 'board-human', values),
    ...surroundings(pack, view, human),
  ].join(' ');
}

function layout(pack: Pack, view: View): string[] {
  const { grid, sites, openings } = estateOf(pack, view);
  const searches = sites.map(({ id, posts }) => {
    const by = view.humans
      .filter(({ searched }) => searched.includes(id))
      .map((human) => nameOf(pack, human));
    const cells = posts.map(grid.name).reduce((first, second) => t('either', { first, second }));
    const values = { place: titled(placeName(pack, id)), cells };
    return by.length > 0
      ? t('board-site.searched', { ...values, humans: { and: by } })
      : t('board-site', values);
  });
  const ways = openings.map((opening) => {
    const values = { opening: placeName(pack, opening.id), cells: opening.posts.map(grid.name).join('/') };
    return view.barricades.includes(opening.edge)
      ? t('board-opening.barricaded', { ...values, crowd: crowdAt(pack, view, opening) })
      : t('board-opening', values);
  });
  return [
    t('board-sites', { finds: view.findsLeft }),
    ...searches,
    t('board-openings', { openings: { commas: ways } }),
    ...mapLines(pack, estateOf(pack, view)),
  ];
}

export function board(pack: Pack, view: View, names: Names): string {
  const { grid } = estateOf(pack, view);
  const zombies = view.zombies.map((zombie) =>
    t('board-piece', { piece: zombieName(zombie), cell: grid.name(zombie.at) }),
  );
  const lying = view.lying.map(({ item, at }) =>
    t('board-piece', { piece: findName(pack, item), cell: grid.name(at) }),
  );
  return [
    view.ending ? ending(pack, view, names) : objective(pack, view),
    ...view.humans.map((human) => humanLine(pack, view, human, names)),
    t('board-zombies', {
      player: names(view.zombieSeat),
      count: zombies.length,
      zombies: { commas: zombies },
    }),
    t('board-goals', { goals: goalsSummary(pack, view) }),
    ...(lying.length > 0 ? [t('board-lying', { items: { commas: lying } })] : []),
    ...pendingText(pack, view),
    ...preview(pack, view),
    ...layout(pack, view),
  ].join('\n');
}
