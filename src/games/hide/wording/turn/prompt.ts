import { at, type Names } from '../../../../engine/index.ts';
import { t } from '../../locales/index.ts';
import { ofKind, picksOf } from '../../rules/hand.ts';
import { facesPicks } from '../../rules/horde.ts';
import { questionFor } from '../../rules/round.ts';
import { seated, type Own, type View } from '../../view.ts';
import { outcomeText } from '../story/ending.ts';
import { forcedAlone, othersToPlay } from './offers.ts';

export function task(question: string): string {
  return t('task', { question });
}

/** What the odds on the buttons take for granted, which they have no room to say. */
function caveats(view: View): string[] {
  const open = othersToPlay(view);
  if (facesPicks(view.position)) return [t(open ? 'prompt-odds-rough-if-loudest' : 'prompt-odds-rough')];
  return open ? [t('prompt-odds-if-loudest')] : [];
}

function whyForced({ hand, drawn, player }: Own): string {
  const burdens = ofKind(hand, 'burden').length;
  const spare = hand.length - burdens > at(picksOf(hand), 0).length;
  const reason = spare ? 'alike' : burdens > 0 ? 'burdens' : 'few';
  return [
    t('prompt-forced', { kept: player.kept.length, drawn: drawn.length }),
    t('prompt-forced.why', { reason }),
  ].join(' ');
}

export function prompt(view: View, names: Names): string {
  if (view.position.over) return outcomeText(view.position, names);
  const { seat, hand } = seated(view);
  switch (questionFor(view.position, seat)) {
    case 'play':
      if (forcedAlone(view)) return whyForced(seated(view));
      return [t('prompt-play', { pairs: picksOf(hand).length }), ...caveats(view)].join('\n');
    case 'keep':
      return t('prompt-keep');
    case 'protein-bar':
      return t('prompt-eat');
    case undefined:
      return t('prompt-none');
  }
}
