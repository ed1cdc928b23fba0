import { counted, listOf, type Names } from '../../../engine/index.ts';
import { CROWD_TO_BREAK } from '../components/editions.ts';
import { findName, SUPPLIES, type FindId } from '../components/finds.ts';
import type { Blow, Event, Mauling, Oops } from '../events.ts';
import { nameOf, zombieName } from '../rules/figures.ts';
import { cardText } from './cards.ts';

type Of<Kind extends Event['kind']> = Extract<Event, { kind: Kind }>;

const RESULTS: Record<Blow | Oops, string> = {
  killed: '**killed**',
  pushed: 'pushed back',
  staggered: 'hit, but with no room to fall back',
  missed: 'a miss',
  'turn-lost': '**Oops!** A slip, and the rest of the turn is lost',
  'action-lost': '**Oops!** A slip, and the action is wasted',
  emptied: '**Oops!** The gun is empty until reloaded',
  misfired: '**Oops!** One barrel is left',
  'kicked-back': '**Oops!** The saw kicks back and takes a life',
};

function found(find: FindId | null): string {
  if (find === null) return 'nothing is left.';
  return `**${findName(find)}**. ${cardText(find)}`;
}

function began({ zombieSeat, humans }: Of<'began'>, names: Names): string {
  const seats = [...new Set(humans.map(({ seat }) => seat))];
  const parts = seats.map(
    (seat) =>
      `${names(seat)} plays ${listOf(humans.filter((human) => human.seat === seat).map(({ id }) => nameOf(id)))}.`,
  );
  return [`${names(zombieSeat)} commands the zombies.`, ...parts].join(' ');
}

function attacked({ human, weapon, shot, zombie, dice, aimed, result }: Of<'attacked'>): string {
  const tool = weapon ? `the ${findName(weapon)}` : 'bare hands';
  const [die, second] = dice;
  const check = second === undefined ? '' : `; a second die must match: ${second}`;
  const roll = `${die ?? ''}${aimed && die !== 1 ? ', +1 for aim' : ''}${check}`;
  return `${nameOf(human)} ${shot ? 'shoots at' : 'swings at'} ${zombieName(zombie)} with ${tool} (🎲 ${roll}): ${RESULTS[result]}.`;
}

function used({ human, item, on, lives, woke }: Of<'used'>): string {
  const { name, effect } = SUPPLIES[item];
  switch (effect.kind) {
    case 'reload':
      return `${nameOf(human)} reloads.`;
    case 'hurry':
      return `${nameOf(human)} downs the ${name} for ${counted(effect.actions, 'more action')}.`;
    case 'heal':
      return `${nameOf(human)} uses the ${name}. ${nameOf(on)} ${woke ? 'comes round with' : 'now has'} ${counted(lives, 'life', 'lives')}.`;
  }
}

function mauled({ human, zombies, dice, wounds, lives }: Mauling): string {
  const attack = `${listOf(zombies.map(zombieName))} ${zombies.length === 1 ? 'attacks' : 'attack'} ${nameOf(human)}`;
  if (dice.length === 0) return `${attack}, who cannot dodge.`;
  const harm =
    wounds > 0
      ? `: **${counted(wounds, 'wound')}**, ${counted(lives, 'life', 'lives')} left`
      : lives > 0
        ? ': no harm'
        : '';
  return `${attack} (🎲 ${dice.join(' ')})${harm}.`;
}

export function narrate(event: Event, names: Names): string | undefined {
  const who = 'human' in event ? nameOf(event.human) : '';
  switch (event.kind) {
    case 'began':
      return began(event, names);
    case 'moved':
      return `${who} moves to ${event.route.at(-1) ?? ''}.`;
    case 'held':
      return `${who} stays put.`;
    case 'searched':
      return `${who} searches the ${event.site === 'boot' ? 'car boot' : event.site}: ${found(event.find)}`;
    case 'drew':
      return `${who} draws another find: ${found(event.find)}`;
    case 'found-keys':
      return `${who} also finds the **Keys**!`;
    case 'car-opened':
      return '**Every place has been searched. The car is open.**';
    case 'aimed':
      return `${who} takes aim.`;
    case 'attacked':
      return attacked(event);
    case 'sprayed': {
      const [name, harm] =
        typeof event.target === 'number'
          ? [zombieName(event.target), '**killed**']
          : [nameOf(event.target), '**wounded**'];
      return `The spread reaches ${name} (🎲 ${event.die}): ${event.hit ? harm : 'a miss'}.`;
    }
    case 'used':
      return used(event);
    case 'gave':
      return `${who} gives the ${findName(event.item)} to ${nameOf(event.to)}.`;
    case 'took':
      return `${who} takes the ${findName(event.item)}${event.from ? ` from ${nameOf(event.from)}` : ''}.`;
    case 'dropped':
      return `${who} ${event.at ? 'drops' : 'throws away'} the ${findName(event.item)}${event.at ? ` at ${event.at}` : ''}.`;
    case 'lifted':
      return `${who} shoulders ${nameOf(event.other)}.`;
    case 'lowered':
      return `${who} sets ${nameOf(event.other)} down.`;
    case 'barricaded':
      return `${who} barricades the ${event.opening}.`;
    case 'unbarred':
      return `${who} unbars the ${event.opening}.`;
    case 'broke':
      return `**The ${event.opening} barricade ${event.by === 'smash' ? 'is smashed' : `gives way to ${CROWD_TO_BREAK} or more zombies`}.**`;
    case 'boarded':
      return `${who} is in the car.`;
    case 'alighted':
      return `${who} gets out at ${event.at}.`;
    case 'cranked':
      return `${who} tries the engine (🎲 ${event.die}): ${event.started ? '**it starts!**' : 'it coughs and dies.'}`;
    case 'marched':
      return event.routes.length === 0
        ? 'The zombies hold their ground.'
        : `${counted(event.routes.length, 'zombie shambles', 'zombies shamble')} on.`;
    case 'mauled':
      return mauled(event);
    case 'fainted':
      return `**${who} falls unconscious.**`;
    case 'died':
      return `**${who} dies**, and rises as ${zombieName(event.zombie)} at ${event.at}.`;
    case 'spawned':
      return `${listOf(event.zombies.map(({ number, at }) => `${zombieName(number)} appears at ${at}`))}.`;
    case 'ended':
      // The ending, which always follows the story, says how.
      return undefined;
  }
}
