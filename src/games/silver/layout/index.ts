import { moveControl, type Layout, type LayoutInput } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import type { Item } from '../pack/index.ts';
import { ownFigure } from '../rules/figures.ts';
import { castOf } from '../rules/traits.ts';
import type { View } from '../view.ts';
import { characterName } from '../wording/names.ts';
import { menuRows, moveOrWhy, offered, twoRows, type Seating } from './controls.ts';
import { termsLayout } from './trading.ts';
import { turnLayout } from './turn.ts';
import type { Pack } from '../pack/index.ts';

const ANSWER_BUTTONS = 4;

function castLayout(pack: Pack, input: LayoutInput<View>): Layout {
  const { position } = input.view;
  const { picks } = position;
  const buttons = castOf(pack, position).map((id) =>
    moveOrWhy(characterName(pack, id), offered(input, 'pick', id), () =>
      t('why-taken', { who: input.names(picks.indexOf(id)), character: characterName(pack, id) }),
    ),
  );
  return { rows: twoRows(buttons) };
}

function answersLayout({ moves }: Seating, verb: 'show' | 'choose'): Layout {
  const answers = moves.filter((move) => move.verb === verb).map(moveControl);
  return { rows: answers.length <= ANSWER_BUTTONS ? twoRows(answers) : menuRows(t('verb-choose'), answers) };
}

function packLayout({ moves, page }: Seating, found: readonly Item[]): Layout | undefined {
  const mends = moves.filter(({ verb }) => verb === 'mend').map(moveControl);
  if (page === 'medkit' && mends.length > 0)
    return { prompt: t('ask-mend'), rows: menuRows(t('offer-heal'), mends) };
  if (page !== undefined) return undefined;
  const drops = moves.filter(({ verb }) => verb === 'drop');
  const leaving = drops.filter(({ args }) => args[0] === found[0]);
  const buttons = [
    ...leaving.map(moveControl),
    ...(mends.length > 0 ? [{ label: t('button-mend'), page: 'medkit' }] : []),
  ];
  return {
    rows: [
      { buttons },
      ...menuRows(t('menu-drop'), drops.filter((move) => !leaving.includes(move)).map(moveControl)),
    ],
  };
}

export function layout(pack: Pack, input: LayoutInput<View>): Layout | undefined {
  const { view, page } = input;
  const { question } = view.position;
  const player = ownFigure(view);
  if (!player) return page === undefined ? castLayout(pack, input) : undefined;
  const seating = { ...input, player };
  if (!question) return turnLayout(pack, seating);
  if (question.kind === 'pack') return packLayout(seating, question.found);
  if (page !== undefined) return undefined;
  if (question.kind === 'trade') return termsLayout(pack, seating, question);
  return answersLayout(seating, question.kind === 'show' ? 'show' : 'choose');
}
