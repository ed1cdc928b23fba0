import {
  moveControl,
  word,
  type Control,
  type Layout,
  type LayoutInput,
  type OfferedMove,
} from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { spaceNamed } from '../rules/actions/action.ts';
import type { Position, Unit } from '../state.ts';
import type { View } from '../view.ts';
import { codeOf, conditionOf, nameOf, placeOf, shortOf } from '../wording/names.ts';
import { actionButton } from './buttons.ts';
import { withFoodWarning } from './food.ts';
import { buttonsOrMenu, buttonsOverMenu } from './rows.ts';

export const PAGES = ['fight', 'move', 'work'] as const;
type Page = (typeof PAGES)[number];

function pageOf({ verb }: OfferedMove): Page {
  if (verb === 'fire' || verb === 'attack') return 'fight';
  return verb === 'move' || verb === 'lead' ? 'move' : 'work';
}

export function movesOn(page: Page, moves: readonly OfferedMove[]): OfferedMove[] {
  return moves.filter((move) => !move.shortcut && move.verb !== 'end' && pageOf(move) === page);
}

const pageFor = ({ id }: Unit): string => `move-${id}`;

/** The unit whose destinations this page lists. */
export function unitOnPage(position: Position, page: string | undefined): Unit | undefined {
  return position.units.find((unit) => pageFor(unit) === page);
}

/** An attack is a move too, into the Zeds. */
function walksOf(unit: Unit, moves: readonly OfferedMove[]): OfferedMove[] {
  return moves.filter(({ verb, args }) => (verb === 'move' || verb === 'attack') && args[0] === unit.id);
}

function whoMoves(pack: Pack, { view: { position }, moves }: LayoutInput<View>): Layout {
  const units = position.units
    .filter((unit) => walksOf(unit, moves).length > 0)
    .map((unit): Control => ({
      page: pageFor(unit),
      label: word(shortOf(pack, unit.id)),
      detail: t('answer-piece', { condition: conditionOf(pack, unit), space: codeOf(pack, unit.at) }),
    }));
  const refugees = moves.filter(({ verb }) => verb === 'lead').map(moveControl);
  return { prompt: t('page-move.prompt'), rows: buttonsOrMenu(t('page-move.menu'), [...units, ...refugees]) };
}

function whereTo(
  pack: Pack,
  { view: { position }, moves }: LayoutInput<View>,
  unit: Unit,
): Layout | undefined {
  const walks = walksOf(unit, moves);
  if (walks.length === 0) return undefined;
  const entries = walks.map((walk): Control => {
    const to = spaceNamed(pack, walk.args[1]);
    const place = to ? word(placeOf(pack, to, '.label')) : walk.label;
    return { ...moveControl(walk), label: walk.verb === 'attack' ? t('page-attack', { place }) : place };
  });
  const buttons = walks
    .filter(({ rank }) => rank !== undefined)
    .map((walk) => actionButton(pack, position, walk));
  return {
    prompt: t('page-where', { unit: nameOf(pack, unit.id) }),
    rows: buttonsOverMenu(t('page-where.menu'), buttons, entries),
  };
}

function listing(pack: Pack, { view: { position }, moves }: LayoutInput<View>, page: Page): Layout {
  const listed = movesOn(page, moves);
  const buttons = listed
    .filter(({ rank }) => rank !== undefined)
    .map((move) => actionButton(pack, position, move));
  const entries = listed.map((move) => ({
    ...moveControl(move),
    label: withFoodWarning(pack, position, move, move.label),
  }));
  return {
    prompt: t(`page-${page}.prompt`),
    rows: buttonsOverMenu(t(`page-${page}.menu`), buttons, entries),
  };
}

/** One kind of Action, or the second half of a move: which unit, then where. */
export function pageLayout(pack: Pack, input: LayoutInput<View>): Layout | undefined {
  const unit = unitOnPage(input.view.position, input.page);
  if (unit) return whereTo(pack, input, unit);
  const page = PAGES.find((each) => each === input.page);
  if (!page || movesOn(page, input.moves).length === 0) return undefined;
  return page === 'move' ? whoMoves(pack, input) : listing(pack, input, page);
}
