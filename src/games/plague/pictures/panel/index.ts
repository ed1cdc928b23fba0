import type { PictureInput } from '../../../../engine/index.ts';
import type { Drawing } from '../../../../render/index.ts';
import type { Event } from '../../events.ts';
import { humanOn, zombieOn } from '../../layout/pages.ts';
import { figuresOf, zombieCalled } from '../../rules/figures.ts';
import type { Human, Zombie } from '../../state.ts';
import type { View } from '../../view.ts';
import { closeUp } from './close-up.ts';
import { overview, zombieCloseUp } from './horde.ts';
import type { Pack } from '../../pack/index.ts';

/** A list or a hint that holds one human's moves alone is about that human, as a page is. */
export function humanShown(pack: Pack, { view, moves, page }: PictureInput<View, Event>): Human | undefined {
  const actors = new Set(moves.flatMap(({ shown, args }) => (shown ? (args[0] ?? []) : [])));
  const listed = figuresOf(view, view.viewer).find(({ id }) => actors.size === 1 && actors.has(id));
  return listed ?? humanOn(pack, view, page);
}

/** A hint shows one order alone, and is about the zombie that gets it. */
function zombieShown({ view, moves, page }: PictureInput<View, Event>): Zombie | undefined {
  const [only, another] = moves.filter(({ shown }) => shown);
  return only?.verb === 'direct' && !another ? zombieCalled(view, only.args[0]) : zombieOn(view, page);
}

export function panel(pack: Pack, input: PictureInput<View, Event>): Drawing {
  const { view } = input;
  if (view.ending) return overview(pack, input);
  const zombie = view.viewer === view.zombieSeat ? zombieShown(input) : undefined;
  if (zombie) return zombieCloseUp(pack, input, zombie);
  const human = humanShown(pack, input);
  return human ? closeUp(pack, input, human) : overview(pack, input);
}
