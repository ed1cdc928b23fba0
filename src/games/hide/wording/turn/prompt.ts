import { at, type Names } from '../../../../engine/index.ts';
import { t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { ofKind, picksOf } from '../../rules/hand.ts';
import { facesPicks } from '../../rules/horde.ts';
import { rescueOf } from '../../rules/loot.ts';
import { questionFor, RESCUE } from '../../rules/round.ts';
import { seated, type Own, type View } from '../../view.ts';
import { rescueName } from '../cards.ts';
import { outcomeText } from '../story/ending.ts';
import { forcedAlone, othersToPlay } from './offers.ts';

export function task(pack: Pack, question: string): string {
  return t('task', { question, rescue: rescueName(pack) });
}

/** What the odds on the buttons take for granted, which they have no room to say. */
function caveats(view: View): string[] {
  // The first player's warning already says that someone may be louder.
  const first = !view.position.quick && seated(view).seat === view.position.target;
  const open = othersToPlay(view) && !first;
  if (facesPicks(view.position)) return [t(open ? 'prompt-odds-rough-if-loudest' : 'prompt-odds-rough')];
  return open ? [t('prompt-odds-if-loudest')] : [];
}

function whyForced(pack: Pack, { hand, drawn, player }: Own): string {
  const burdens = ofKind(pack, hand, 'burden').length;
  const spare = hand.length - burdens > at(picksOf(pack, hand), 0).length;
  const reason = spare ? 'alike' : burdens > 0 ? 'burdens' : 'few';
  return [
    t('prompt-forced', { kept: player.kept.length, drawn: drawn.length }),
    t('prompt-forced.why', { reason }),
  ].join(' ');
}

export function prompt(pack: Pack, view: View, names: Names): string {
  if (view.position.over) return outcomeText(pack, view.position, names);
  const { seat, hand } = seated(view);
  switch (questionFor(view.position, seat)) {
    case 'play':
      if (forcedAlone(pack, view)) return whyForced(pack, seated(view));
      return [t('prompt-play', { pairs: picksOf(pack, hand).length }), ...caveats(view)].join('\n');
    case 'keep':
      return t('prompt-keep');
    case RESCUE:
      return t('prompt-eat', { rescue: rescueName(pack), flips: rescueOf(pack).amount });
    case undefined:
      return t('prompt-none');
  }
}
