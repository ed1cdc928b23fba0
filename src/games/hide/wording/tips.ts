import type { Tip } from '../../../engine/index.ts';
import { LOOT_CARDS } from '../components/loot-cards.ts';
import type { Event } from '../events.ts';
import { ofKind } from '../rules/hand.ts';
import { questionFor } from '../rules/round.ts';
import { survivorsOf } from '../rules/seating.ts';
import type { View } from '../view.ts';
import { gearOf, lootPower } from './cards.ts';

const TIPS = {
  turn: 'Each round you play two cards, then zombies attack whoever made most noise. Hiding places and weapons that you play come back until beaten. The survivor with most ★ at the end wins.',
  solo: 'Each round you play two cards, then the zombies attack you. A high hiding place keeps you unfound, and a weapon helps if you are found. Last until their deck runs out and you win.',
  numbers:
    '**Hide**: the higher, the harder you are to find. **Fight**: cards you flip if found (1 unarmed). **Loot**: cards you draw, worth up to 3★ each.',
  zombie:
    'You are still in the game. Each round you add one secret card to the attack, and the horde wins together if everyone is bitten.',
  burden: 'A burden only makes noise. It is played on top of your two cards, and then it is gone.',
  backup:
    'Two hiding places or two weapons do not add up: the better one counts. The other is a backup that you keep, though its noise counts.',
  keeping:
    'Hiding places and weapons that you play come back to your hand until they are beaten. Scavenge cards are used once.',
  hunter: 'Each Hunter card sends the whole attack at the next loudest survivor as well.',
  hidden: 'A Bite cannot hurt someone in a hiding place unless a Seek finds them first.',
  horde: 'Each zombie player adds a card to every attack, so the deck runs out in fewer rounds.',
  found:
    'A target is found by a Seek as high as their hiding place, and loses that place. With no hiding place they are always found.',
  fight:
    'In a fight each side flips cards numbered 1 to 6 and only its highest counts. A tie goes to the survivor. Win or lose, the weapon breaks.',
  last: 'The zombie deck is empty, so this round is the last. Loot found now still counts.',
};

export function tips(view: View, events: readonly Event[]): Tip[] {
  const { position, own } = view;
  if (!own || position.over) return [];
  const question = questionFor(position, own.seat);
  const playing = question === 'play';
  const strikes = events.flatMap((event) => (event.kind === 'strike' ? [event.strike] : []));
  const due: [keyof typeof TIPS, boolean][] = [
    [position.players.length === 1 ? 'solo' : 'turn', playing],
    ['numbers', playing],
    ['zombie', question === 'keep'],
    ['fight', strikes.some(({ fight }) => fight !== null)],
    ['found', strikes.some(({ verdict }) => verdict !== 'hidden')],
    ['hunter', events.some((event) => event.kind === 'attack' && event.targets.length > 1)],
    ['hidden', strikes.some(({ verdict }) => verdict === 'hidden')],
    ['horde', events.some(({ kind }) => kind === 'turned')],
    ['burden', playing && ofKind(own.hand, 'burden').length > 0],
    ['backup', playing && (ofKind(own.hand, 'hiding').length > 1 || ofKind(own.hand, 'weapon').length > 1)],
    ['keeping', own.player.kept.length > 0],
    ['last', position.cardsLeft === 0 && survivorsOf(position).length > 1],
  ];
  return [
    ...due.filter(([, applies]) => applies).map(([id]) => ({ id, text: TIPS[id] })),
    ...gearOf(own.player.loot).map((id) => ({ id, text: `${LOOT_CARDS[id].name}: ${lootPower(id) ?? ''}.` })),
  ];
}
