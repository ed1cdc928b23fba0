import { bestOf, word, type Control, type ControlRow, type OfferedMove } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { nameOf } from '../names.ts';
import { estateOf } from '../rules/figures.ts';
import { errandsOf, legsOf, mainErrand, whyNoLeg, type Errand, type Leg } from '../rules/humans/heading.ts';
import { walkOf } from '../rules/humans/walking.ts';
import { unsearchedSites } from '../rules/victory.ts';
import { dangerIn } from '../rules/zombies/danger.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { menuRows, type Page } from './pages.ts';

/** On the control, and on the picture where the leg ends. */
export function legLabel({ errand, left }: Leg): string {
  return t(left === 0 ? 'control-towards.arrive' : 'control-towards', { place: errand.name });
}

const textOf = ({ human, errand }: Leg): string => `head ${human.id} ${errand.id}`;

function noLeg(view: View, human: Human, errand: Errand): Control {
  const cause = human.where === 'car' ? 'seated' : errand.posts.includes(human.at) ? 'arrived' : 'blocked';
  const label =
    cause === 'seated' ? t('control-towards.seated') : t(`control-towards.${cause}`, { place: errand.name });
  const why = word(whyNoLeg(view, human, errand));
  return { label, why, ...(cause === 'blocked' && { detail: why }) };
}

/** The first button. It leads to the main errand or says why not, and never stands in for another walk. */
export function errandButtons(view: View, human: Human): Control[] {
  const id = mainErrand(view, human);
  const leg = legsOf(view, [human]).find(({ errand }) => errand.id === id);
  if (!leg) return errandsOf(view).flatMap((errand) => (errand.id === id ? noLeg(view, human, errand) : []));
  const label = t('control-cost', { label: legLabel(leg), actions: leg.cost, attacks: leg.attacks });
  return [{ move: textOf(leg), label }];
}

function retreat(view: View, human: Human, moves: readonly OfferedMove[]): Control {
  const danger = dangerIn(view);
  const safer = walkOf(view, human).cells.filter((cell) => danger(cell) < danger(human.at));
  const refuge = bestOf(safer, (cell) => -danger(cell));
  const move = moves.find(
    ({ verb, args }) => verb === 'move' && estateOf(view).grid.parse(args[1] ?? '') === refuge,
  );
  const label = t('control-retreat');
  if (move) return { label, move: move.text, detail: move.detail };
  const why = t(`control-retreat.${danger(human.at) > 0 ? 'cornered' : 'safe'}`, { who: nameOf(human) });
  return { label, why, detail: why };
}

function withSearches(view: View, human: Human, { id }: Errand, label: string): string {
  const site = estateOf(view).sites.find((each) => each.id === id);
  if (!site) return label;
  if (unsearchedSites(view).includes(site)) return t('control-site', { label });
  return t(human.searched.includes(site.id) ? 'control-site.own' : 'control-site.others', { label });
}

/** Every errand in its own place, and then every cell. `moves` are this human's. */
export function walkRows(view: View, human: Human, moves: readonly OfferedMove[], page: Page): ControlRow[] {
  const legs = legsOf(view, [human]);
  const places = errandsOf(view).map((errand): Control => {
    const leg = legs.find((each) => each.errand.id === errand.id);
    const move = leg && moves.find(({ text }) => text === textOf(leg));
    const control = move
      ? { move: move.text, label: legLabel(leg), detail: move.detail }
      : noLeg(view, human, errand);
    return { ...control, label: withSearches(view, human, errand, control.label) };
  });
  const cells = moves
    .filter(({ verb }) => verb === 'move')
    .map(({ text, args, detail }) => ({ move: text, label: (args[1] ?? '').toUpperCase(), detail }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
  return [
    { menu: t('control-walk.places'), entries: [retreat(view, human, moves), ...places] },
    ...menuRows(t('control-walk.cells', { edition: view.edition }), cells, page),
  ];
}
