import type { Layout, LayoutInput } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { inActionPhase } from '../rules/turn/agenda.ts';
import type { View } from '../view.ts';
import { answersLayout } from './answers.ts';
import { ordersLayout } from './orders.ts';
import { pageLayout } from './pages.ts';

export function layout(pack: Pack, input: LayoutInput<View>): Layout | undefined {
  const ordering = inActionPhase(input.view.position);
  if (input.page !== undefined) return ordering ? pageLayout(pack, input) : undefined;
  return ordering ? ordersLayout(pack, input) : answersLayout(pack, input);
}
