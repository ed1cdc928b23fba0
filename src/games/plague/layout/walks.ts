import { bestOf, word, type Control, type ControlRow, type OfferedMove } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { nameOf } from '../names.ts';
import { errandsOf, legsOf, mainErrand, whyNoLeg, type Errand, type Leg } from '../rules/humans/heading.ts';
import { walkOf } from '../rules/humans/walking.ts';
import { estateOf } from '../rules/setting.ts';
import { unsearchedSites } from '../rules/victory.ts';
import { dangerIn } from '../rules/zombies/danger.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { menuRows, type Page } from './pages.ts';
import type { Pack } from '../pack/index.ts';

/** On the control, and on the picture where the leg ends. */
export function legLabel({ errand, left }: Leg): string {
  return t(left === 0 ? 'control-towards.arrive' : 'control-towards', { place: errand.name });
}

const textOf = ({ human, errand }: Leg): string => `head ${human.id} ${errand.id}`;

function noLeg(pack: Pack, view: View, human: Human, errand: Errand): Control {
  const cause = human.where === 'car' ? 'seated' : errand.posts.includes(human.at) ? 'arrived' : 'blocked';
  const label =
    cause === 'seated' ? t('control-towards.seated') : t(`control-towards.${cause}`, { place: errand.name });
  const why = word(whyNoLeg(pack, view, human, errand));
  return { label, why, ...(cause === 'blocked' && { detail: why }) };
}

/** The first button. It leads to the main errand or says why not, and never stands in for another walk. */
export function errandButtons(pack: Pack, view: View, human: Human): Control[] {
  const id = mainErrand(pack, view, human);
  const leg = legsOf(pack, view, [human]).find(({ errand }) => errand.id === id);
  if (!leg)
    return errandsOf(pack, view).flatMap((errand) =>
      errand.id === id ? noLeg(pack, view, human, errand) : [],
    );
  const label = t('control-cost', { label: legLabel(leg), actions: leg.cost, attacks: leg.attacks });
  return [{ move: textOf(leg), label }];
}

function retreat(pack: Pack, view: View, human: Human, moves: readonly OfferedMove[]): Control {
  const danger = dangerIn(pack, view);
  const safer = walkOf(pack, view, human).cells.filter((cell) => danger(cell) < danger(human.at));
  const refuge = bestOf(safer, (cell) => -danger(cell));
  const move = moves.find(
    ({ verb, args }) => verb === 'move' && estateOf(pack, view).grid.parse(args[1] ?? '') === refuge,
  );
  const label = t('control-retreat');
  if (move) return { label, move: move.text, detail: move.detail };
  const why = t(`control-retreat.${danger(human.at) > 0 ? 'cornered' : 'safe'}`, {
    who: nameOf(pack, human),
  });
  return { label, why, detail: why };
}

function withSearches(pack: Pack, view: View, human: Human, { id }: Errand, label: string): string {
  const site = estateOf(pack, view).sites.find((each) => each.id === id);
  if (!site) return label;
  if (unsearchedSites(pack, view).includes(site)) return t('control-site', { label });
  return t(human.searched.includes(site.id) ? 'control-site.own' : 'control-site.others', { label });
}

/** Every errand in its own place, and then every cell. `moves` are this human's. */
export function walkRows(
  pack: Pack,
  view: View,
  human: Human,
  moves: readonly OfferedMove[],
  page: Page,
): ControlRow[] {
  const legs = legsOf(pack, view, [human]);
  const places = errandsOf(pack, view).map((errand): Control => {
    const leg = legs.find((each) => each.errand.id === errand.id);
    const move = leg && moves.find(({ text }) => text === textOf(leg));
    const control = move
      ? { move: move.text, label: legLabel(leg), detail: move.detail }
      : noLeg(pack, view, human, errand);
    return { ...control, label: withSearches(pack, view, human, errand, control.label) };
  });
  const cells = moves
    .filter(({ verb }) => verb === 'move')
    .map(({ text, args, detail }) => ({ move: text, label: (args[1] ?? '').toUpperCase(), detail }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
  return [
    { menu: t('control-walk.places'), entries: [retreat(pack, view, human, moves), ...places] },
    ...menuRows(t('control-walk.cells', { edition: view.edition }), cells, page),
  ];
}
