import { at, type Names } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { cornered } from '../rules/attack.ts';
import { survivorBest, zombieBest } from '../rules/fights.ts';
import { ofKind, picksOf } from '../rules/hand.ts';
import { facesPicks } from '../rules/horde.ts';
import { holdsTarget, noiseAt } from '../rules/noise.ts';
import { questionFor } from '../rules/round.ts';
import { isZombie, survivorsOf } from '../rules/seating.ts';
import { stanceOf } from '../rules/stance.ts';
import { starsAt } from '../rules/winning.ts';
import { seated, type Own, type View } from '../view.ts';
import { stanceValues, survivorLabel, survivorName, wealthValues, zombieLabel } from './cards.ts';
import { outcomeText } from './ending.ts';
import { onlyToWatch } from './offers.ts';

export function task(question: string): string {
  return t('task', { question });
}

function dangerText({ position }: View, { seat }: Own, names: Names): string {
  const { threat, target } = position;
  const survivors = survivorsOf(position);
  if (survivors.length === 1) return t('panel-threat-alone', { threat });
  if (position.quick) return `${t('panel-at-once')} ${t('panel-threat', { threat })}`;
  return [
    t('panel-threat', { threat }),
    seat === target
      ? t('panel-first')
      : t('panel-target', { who: names(target), noise: noiseAt(position, target) }),
    t('panel-after', { survivors: survivors.length - 1 - survivors.indexOf(seat) }),
  ].join(' ');
}

function scoreText({ position, lootLeft }: View, { seat, player }: Own): string {
  const rivals = survivorsOf(position).filter((other) => other !== seat);
  return [
    t('panel-wealth', wealthValues(player.loot)),
    rivals.length > 0
      ? t('panel-rival', { stars: Math.max(...rivals.map((other) => starsAt(position, other))) })
      : t('panel-no-rival'),
    ...(lootLeft === 0 ? [t('panel-loot-gone')] : []),
  ].join(' ');
}

function askText(view: View, { hand }: Own): string {
  if (onlyToWatch(view)) return t('panel-watch');
  const picks = picksOf(hand);
  const burdens = ofKind(hand, 'burden');
  const ask = t(picks.length > 1 ? 'panel-pick' : 'panel-forced');
  return burdens.length > 0 && at(picks, 0).length > 0
    ? `${ask} ${t('panel-burdens', { cards: { and: burdens.map(survivorName) } })}`
    : ask;
}

function playPrompt(view: View, own: Own, names: Names): string {
  return [
    scoreText(view, own),
    dangerText(view, own, names),
    ...(facesPicks(view.position) ? [t('panel-rough-risk')] : []),
    t('panel-hand', { cards: { and: own.hand.map(survivorLabel) } }),
    askText(view, own),
  ].join('\n');
}

function keepPrompt({ position }: View, names: Names): string {
  const prey = survivorsOf(position).map((seat) => {
    const { kept } = at(position.players, seat);
    return t('panel-prey', { who: names(seat), count: kept.length, cards: { and: kept.map(survivorLabel) } });
  });
  return [t('panel-zombie-aim'), ...prey, t('panel-keep')].join('\n');
}

function playedText({ position }: View, { player, chosen, seat }: Own): string {
  const cards = [...player.played, ...chosen];
  if (cards.length === 0) return t('panel-yet-to-draw');
  const played = t(chosen.length > 0 ? 'panel-chosen' : 'panel-played', {
    cards: { and: cards.map(survivorName) },
    ...stanceValues(stanceOf(cards, player.loot)),
  });
  return holdsTarget(position, seat) ? `${played} ${t('panel-holds-target')}` : played;
}

function idleText(view: View, own: Own): string {
  return isZombie(own.player)
    ? t('panel-idle-zombie', { count: own.laid.length, cards: { and: own.laid.map(zombieLabel) } })
    : `${scoreText(view, own)}\n${playedText(view, own)}`;
}

export function prompt(view: View, names: Names): string {
  const own = seated(view);
  if (view.position.over) return outcomeText(view.position, names);
  const question = questionFor(view.position, own.seat);
  const fight = cornered(view.position)?.fight;
  if (question === 'play') return playPrompt(view, own, names);
  if (question === 'keep') return keepPrompt(view, names);
  if (!question || !fight) return idleText(view, own);
  return t('panel-cornered', { own: survivorBest(fight), zombie: zombieBest(fight) });
}
