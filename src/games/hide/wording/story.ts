import { counted, listOf, type Names } from '../../../engine/index.ts';
import type { SurvivorId } from '../components/survivor-cards.ts';
import type { Event } from '../events.ts';
import { survivorBest, zombieBest } from '../rules/fights.ts';
import type { Attack, Strike } from '../state.ts';
import {
  countedList,
  flipsText,
  lootLabel,
  survivorList,
  survivorName,
  survivorRole,
  zombieLabel,
} from './cards.ts';

function breaks(weapon: SurvivorId | null): string {
  return weapon ? ` The ${survivorName(weapon)} breaks.` : '';
}

export function attackText({ cards, targets }: Pick<Attack, 'cards' | 'targets'>, names: Names): string {
  const shown = cards.map(
    ({ card, by }) => `${zombieLabel(card)}${by === null ? '' : ` (from ${names(by)})`}`,
  );
  return `**The zombies attack ${listOf(targets.map(names))}** with ${listOf(shown)}.`;
}

export function strikeText({ seat, hiding, fight, verdict }: Strike, names: Names): string {
  const place = hiding && `the ${survivorName(hiding)} (${survivorRole(hiding)})`;
  if (place && verdict === 'hidden') return `${names(seat)} stays hidden in ${place}.`;
  const found = `${names(seat)} is ${place ? `found in ${place}` : 'caught in the open'}`;
  if (!fight) return `${found}, but there is no Bite.${place ? ' The hiding place is blown.' : ''}`;

  const arms = fight.weapon ? `with the ${survivorName(fight.weapon)}` : 'with no weapon';
  const flips = `${flipsText([...fight.survivor, ...fight.bar])} against the zombie's ${flipsText(fight.zombie)}`;
  const tie = survivorBest(fight) === zombieBest(fight);
  const result =
    verdict === 'survived'
      ? `${tie ? 'A tie, so ' : ''}${names(seat)} beats the zombie.${breaks(fight.weapon)}`
      : verdict === 'cornered'
        ? `Only a Protein Bar can save ${names(seat)}.`
        : 'The zombie wins.';
  return `${found} and fights ${arms}, flipping ${flips}. ${result}`;
}

export function narrate(event: Event, names: Names): string | undefined {
  switch (event.kind) {
    case 'first':
      return `${names(event.seat)} wins the opening loot flip, keeps the ${lootLabel(event.card)} and goes first.`;
    case 'round':
      return `**Round ${event.round}${event.last ? ', the last' : ''}.** ${counted(event.threat, 'zombie card')} will attack.`;
    case 'drew':
    case 'dealt':
      return undefined;
    case 'laid':
      return `${names(event.seat)} lays a zombie card face down.`;
    case 'played':
      return `${names(event.seat)} plays ${survivorList(event.cards)}: noise ${event.noise}${event.target ? ', and has the **Target**' : ''}.`;
    case 'attack':
      return attackText(event, names);
    case 'strike':
      return strikeText(event.strike, names);
    case 'ate': {
      const result = event.saved
        ? `${names(event.seat)} beats the zombie.${breaks(event.weapon)}`
        : 'It is not enough.';
      return `${names(event.seat)} eats a Protein Bar and flips ${flipsText(event.flips)}. ${result}`;
    }
    case 'looted': {
      const finds = event.cards.length > 0 ? countedList(event.cards.map(lootLabel)) : 'nothing';
      return `${names(event.seat)} finds ${finds}.${event.short ? ' No loot is left in town.' : ''}`;
    }
    case 'turned':
      return event.last
        ? `**${names(event.seat)} is bitten.** Nobody is left alive.`
        : `**${names(event.seat)} is bitten** and joins the horde${event.stars > 0 ? `, dropping ${event.stars}★ of loot` : ''}.`;
  }
}
