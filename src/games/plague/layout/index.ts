import type { Layout, LayoutInput } from '../../../engine/index.ts';
import type { View } from '../view.ts';
import { hordeLayout } from './horde.ts';
import { humanLayout } from './humans.ts';
import type { Pack } from '../pack/index.ts';

export function layout(pack: Pack, input: LayoutInput<View>): Layout | undefined {
  const made =
    input.view.viewer === input.view.zombieSeat ? hordeLayout(pack, input) : humanLayout(pack, input);
  return made?.rows.length ? made : undefined;
}
