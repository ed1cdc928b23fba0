import { at, counted, listOf, type Names } from '../../../engine/index.ts';
import { LOOT_CARDS, LOOT_IDS } from '../components/loot-cards.ts';
import { SURVIVOR_CARDS } from '../components/survivor-cards.ts';
import type { Event } from '../events.ts';
import { cornered } from '../rules/attack.ts';
import { survivorBest, zombieBest } from '../rules/fights.ts';
import { ofKind, picksOf } from '../rules/hand.ts';
import { noiseAt } from '../rules/noise.ts';
import { questionFor } from '../rules/round.ts';
import { isZombie, survivorsOf } from '../rules/seating.ts';
import { stanceOf } from '../rules/stance.ts';
import { starsAt } from '../rules/winning.ts';
import { seated, type Own, type View } from '../view.ts';
import { characterName, holdsTarget, verdictText } from './board.ts';
import {
  countedList,
  gearOf,
  lootLabel,
  lootPower,
  stanceText,
  survivorEffect,
  survivorList,
  survivorName,
  wealthText,
  zombieEffect,
  zombieLabel,
} from './cards.ts';
import { facesPicks, onlyToWatch } from './offers.ts';

export function task(question: string): string {
  if (question === 'keep') return 'to pick a zombie card';
  return question === 'play' ? 'to play two cards' : 'to decide on a Protein Bar';
}

/** The refusal of a verb that is not what this seat is asked for. */
export function notNow(view: View): string {
  switch (questionFor(view.position, seated(view).seat)) {
    case 'play':
      return 'You are a survivor with cards to play, and in no fight. Use `play`.';
    case 'keep':
      return 'You are a zombie now. Use `keep` to pick one of your two cards.';
    case 'protein-bar':
      return 'You have just lost a fight. Use `eat` for your Protein Bar, or `succumb`.';
    case undefined:
      return 'You have nothing to decide just now.';
  }
}

function dangerText({ position }: View, { seat }: Own, names: Names): string {
  const survivors = survivorsOf(position);
  const attack = `${counted(position.threat, 'zombie card')} will attack`;
  if (survivors.length === 1) return `${attack} you, however quiet you are.`;
  const loudest = `${attack} the loudest player. A Hunter card attacks the next loudest too.`;
  if (position.quick) return `Everyone chooses at once. ${loudest}`;
  const after = survivors.length - 1 - survivors.indexOf(seat);
  const holder =
    seat === position.target
      ? 'You go first, so you have the Target until someone is louder.'
      : `${names(position.target)} has the Target with noise ${noiseAt(position, position.target)}: be louder and you take it.`;
  return `${loudest} ${holder} ${after === 0 ? 'You play last.' : `${counted(after, 'survivor plays', 'survivors play')} after you.`}`;
}

function scoreText({ position, lootLeft }: View, { seat, player }: Own): string {
  const rivals = survivorsOf(position).filter((other) => other !== seat);
  const race =
    rivals.length > 0
      ? `Your best rival has ${Math.max(...rivals.map((other) => starsAt(position, other)))}★.`
      : 'Stay unbitten to the end and you win.';
  return `You have ${wealthText(player.loot)}. ${race}${lootLeft === 0 ? ' No loot is left to find.' : ''}`;
}

function askText(view: View, { hand }: Own): string {
  const picks = picksOf(hand);
  const burdens = listOf(ofKind(hand, 'burden').map(survivorName));
  const extra = burdens && at(picks, 0).length > 0 ? ` ${burdens} must be played as well.` : '';
  if (picks.length > 1) return `**Pick two cards to play.** You lose any that you do not play.${extra}`;
  return onlyToWatch(view)
    ? 'Nothing to choose this round. **Face the zombies** when you are ready.'
    : `**Your hand leaves one way to play.**${extra}`;
}

function playPrompt(view: View, own: Own, names: Names): string {
  return [
    scoreText(view, own),
    dangerText(view, own, names),
    ...(facesPicks(view.position)
      ? ['Zombie players pick their cards, so the bite risk is only a rough guide.']
      : []),
    `In hand: ${survivorList(own.hand)}.`,
    askText(view, own),
  ].join('\n');
}

function keepPrompt({ position }: View, names: Names): string {
  const prey = survivorsOf(position).map((seat) => {
    const { kept } = at(position.players, seat);
    return `- ${names(seat)} ${kept.length > 0 ? `still holds ${survivorList(kept)}` : 'holds no card that you have seen'}`;
  });
  return [
    'You are a zombie, and win if every survivor is bitten. That takes a Bite card, and a Seek too if they are hiding.',
    ...prey,
    '**Pick one card to attack with.** The other goes under the deck. Tell nobody, not even other zombies.',
  ].join('\n');
}

function idleText(view: View, own: Own): string {
  const { player, laid, chosen, seat } = own;
  if (isZombie(player))
    return `You are a zombie. ${laid.length > 0 ? `Your ${listOf(laid.map(zombieLabel))} lies face down.` : 'You have no card to pick just now.'}`;
  const cards = [...player.played, ...chosen];
  const target = holdsTarget(view.position, seat) ? ' You have the **Target**.' : '';
  const doing =
    cards.length > 0
      ? `You ${chosen.length > 0 ? 'chose' : 'played'} ${listOf(cards.map(survivorName))}: ${stanceText(stanceOf(cards, player.loot))}.${target}`
      : 'You draw two cards when your turn comes.';
  return `${scoreText(view, own)}\n${doing}`;
}

export function prompt(view: View, names: Names): string {
  const own = seated(view);
  if (view.position.over) return verdictText(view.position, names);
  const question = questionFor(view.position, own.seat);
  const fight = cornered(view.position)?.fight;
  if (question === 'play') return playPrompt(view, own, names);
  if (question === 'keep') return keepPrompt(view, names);
  if (!question || !fight) return idleText(view, own);
  return `You lost the fight, ${survivorBest(fight)} to ${zombieBest(fight)}. **Eat your Protein Bar** for two more cards, or be bitten. A tie is enough.`;
}

function cardLines({ hand, player, dealt, laid, chosen }: Own): string[] {
  const survivor = (id: Own['hand'][number]): string =>
    `- **${survivorName(id)}**: ${survivorEffect(id)}. Noise ${SURVIVOR_CARDS[id].noise}.`;
  const zombie = (id: Own['dealt'][number]): string => `- **${zombieLabel(id)}**: ${zombieEffect(id)}.`;
  const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? [title, ...lines] : []);
  return [
    ...section('In your hand:', hand.map(survivor)),
    ...(chosen.length > 0 ? [`You chose ${listOf(chosen.map(survivorName))}.`] : []),
    ...section('Played:', player.played.map(survivor)),
    ...section('Face down:', laid.map(zombie)),
    ...section(laid.length > 0 ? 'Going under the deck:' : 'Attack with one of:', dealt.map(zombie)),
  ];
}

export function hand(view: View): string {
  const own = seated(view);
  const { loot } = own.player;
  const cards = cardLines(own);
  const sorted = LOOT_IDS.flatMap((id) => loot.filter((card) => card === id));
  return [
    `You are **${characterName(own.player)}**, ${isZombie(own.player) ? 'a zombie' : `a survivor with ${starsAt(view.position, own.seat)}★`}.`,
    ...(cards.length > 0 ? cards : ['You hold no cards just now.']),
    ...(loot.length > 0 ? [`Loot: ${countedList(sorted.map(lootLabel))}.`] : []),
    ...gearOf(loot).map((id) => `- **${LOOT_CARDS[id].name}**: ${lootPower(id) ?? ''}.`),
  ].join('\n');
}

export function callsForDm(view: View, events: readonly Event[]): boolean {
  // The last card of the deck can be drawn, laid and turned up within one move.
  return events.some(({ kind }) => kind === 'drew' || kind === 'dealt') && cardLines(seated(view)).length > 0;
}

export function dm(view: View): string {
  return [`Your cards for round ${view.position.round}.`, ...cardLines(seated(view))].join('\n');
}
