import { moveControl, type Layout, type LayoutInput } from '../../../engine/index.ts';
import { CHARACTER_IDS } from '../components/characters.ts';
import type { Item } from '../components/items.ts';
import { MISSIONS } from '../components/missions.ts';
import { t } from '../locales/index.ts';
import { ownFigure } from '../rules/figures.ts';
import type { View } from '../view.ts';
import { characterName } from '../wording/names.ts';
import { menuRows, moveOrWhy, offered, twoRows, type Seating } from './controls.ts';
import { termsLayout } from './trading.ts';
import { turnLayout } from './turn.ts';

const ANSWER_BUTTONS = 4;

function castLayout(input: LayoutInput<View>): Layout {
  const { mission, picks } = input.view.position;
  const buttons = (MISSIONS[mission].cast ?? CHARACTER_IDS).map((id) =>
    moveOrWhy(characterName(id), offered(input, 'pick', id), () =>
      t('why-taken', { who: input.names(picks.indexOf(id)), character: characterName(id) }),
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

export function layout(input: LayoutInput<View>): Layout | undefined {
  const { view, page } = input;
  const { question } = view.position;
  const player = ownFigure(view);
  if (!player) return page === undefined ? castLayout(input) : undefined;
  const seating = { ...input, player };
  if (!question) return turnLayout(seating);
  if (question.kind === 'pack') return packLayout(seating, question.found);
  if (page !== undefined) return undefined;
  if (question.kind === 'trade') return termsLayout(seating, question);
  return answersLayout(seating, question.kind === 'show' ? 'show' : 'choose');
}
