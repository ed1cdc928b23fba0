import { moveControl, type Control, type Layout, type LayoutInput } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { replies } from '../rules/turn/choose.ts';
import type { View } from '../view.ts';
import { buttonsOrMenu, buttonsOverMenu } from './rows.ts';
import { suggestion } from './suggestion.ts';

/** The suggested answer comes first. Answers that the picture does not explain are in a menu too, with their details. */
export function answersLayout(pack: Pack, input: LayoutInput<View>): Layout {
  const best = suggestion(pack, input);
  const controls = input.moves
    .toSorted((a, b) => Number(b === best) - Number(a === best))
    .map((move): Control => ({ ...moveControl(move), ...(move !== best && { quiet: true }) }));
  const kind = replies(pack, input.view.position)[0]?.pick.kind;
  const needsDetails = kind === 'hero' || kind === 'option' || kind === 'split';
  const menu = t('layout-answers');
  return { rows: needsDetails ? buttonsOverMenu(menu, controls, controls) : buttonsOrMenu(menu, controls) };
}
