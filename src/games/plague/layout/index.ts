import type { Layout, LayoutInput } from '../../../engine/index.ts';
import type { View } from '../view.ts';
import { hordeLayout } from './horde.ts';
import { humanLayout } from './humans.ts';

export function layout(input: LayoutInput<View>): Layout | undefined {
  const made = input.view.viewer === input.view.zombieSeat ? hordeLayout(input) : humanLayout(input);
  return made?.rows.length ? made : undefined;
}
