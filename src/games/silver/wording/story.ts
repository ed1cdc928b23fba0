import { at, capitalised, counted, listOf, type Names } from '../../../engine/index.ts';
import { CHARACTERS } from '../components/characters.ts';
import { city, grid } from '../components/city.ts';
import { EVENT_CARDS } from '../components/event-cards.ts';
import { EXIT_CARDS, EXIT_NAMES } from '../components/exits.ts';
import { HORDE_SIZES } from '../components/exploration.ts';
import { INDOOR_CARDS } from '../components/indoor.ts';
import { ITEMS } from '../components/items.ts';
import { LOOTING_CARDS } from '../components/looting.ts';
import { MISSIONS } from '../components/missions.ts';
import type { Event } from '../events.ts';
import { spawnCount } from '../rules/zombies/danger-zones.ts';
import { zombieTag } from '../rules/figures.ts';
import { buildingName, placeName } from '../rules/movement/ground.ts';
import { BITE_HITS } from '../rules/combat/wounds.ts';
import { cardsText, effectText, itemsText } from './terms.ts';

type Teller<Kind> = (event: Event & { kind: Kind }, names: Names) => string | undefined;

const dice = (rolls: readonly number[]): string => `🎲 ${rolls.join(', ')}`;
const doorName = (door: number): string => `the ${buildingName(at(city.doors, door))} door`;
const waresText = (wares: readonly string[]): string => listOf(wares) || 'nothing';
const barricadesLeft = (left: number): string =>
  left === 0 ? 'No barricade is left' : `${counted(left, 'barricade')} left`;

const attacked: Teller<'attacked'> = ({ seat, target, weapon, rolls, hit, ammoSpent }, names) => {
  const { kind, id } = target;
  const victim =
    kind === 'door' ? `the barricade on ${doorName(id)}` : kind === 'player' ? names(id) : zombieTag(target);
  const deed = {
    teeth: 'lunges at',
    fists: 'punches',
    axe: 'swings an axe at',
    bat: 'swings a bat at',
    gun: 'fires a gun at',
    rifle: 'fires a rifle at',
    shotgun: 'fires a shotgun at',
  }[weapon];
  const result = hit
    ? { zombie: '**kills it**', door: 'breaks it', player: '**deals 1 wound**' }[kind]
    : 'misses';
  const die = weapon === 'teeth' ? '' : ' on a d8';
  return `${names(seat)} ${deed} ${victim} (${dice(rolls)}${die}) and ${result}${ammoSpent > 0 ? `, using up ${ammoSpent} ammo` : ''}.`;
};

const appeared: Teller<'appeared'> = ({ cause, zombies }) => {
  const one = zombies.length === 1;
  const deed = {
    street: one ? 'comes out of an unwatched side street' : 'come out of unwatched side streets',
    indoors: one ? 'is inside' : 'are inside',
    closet: 'bursts out',
    horde: one ? 'turns to look' : 'turn to look',
    event: one ? 'arrives' : 'arrive',
  }[cause];
  const where = zombies.map((zombie) => `${zombieTag(zombie)} at ${grid.name(zombie.cell)}`).join(', ');
  return `${one ? 'A zombie' : `${zombies.length} zombies`} ${deed}: ${where}.`;
};

const mauled: Teller<'mauled'> = ({ seat, zombies, rolls, health }, names) => {
  const wounds = rolls.filter((roll) => roll >= BITE_HITS).length;
  const one = zombies.length === 1;
  const result =
    wounds > 0
      ? `: **${counted(wounds, 'wound')}**, ${health} health left`
      : ` and ${one ? 'misses' : 'miss'}`;
  return `${listOf(zombies.map((id) => zombieTag({ id })))} ${one ? 'attacks' : 'attack'} ${names(seat)} (${dice(rolls)})${result}.`;
};

const siteRevealed: Teller<'site-revealed'> = ({ site, token }) => {
  const cell = at(at(city.sites, site), 0);
  const where = `${placeName(cell)} at ${grid.name(cell)}`;
  if (HORDE_SIZES[token] > 0) return `**A horde** fills ${where}.`;
  return token === 'clear' ? `${where} is clear.` : `${where} is **blocked**.`;
};

const died: Teller<'died'> = ({ seat, cell, cards, rises }, names) => {
  if (!cards) return `**${names(seat)} is put down** at ${grid.name(cell)}.`;
  const holding = cards.length > 0 ? `, holding ${cardsText(cards)}` : '';
  return `**${names(seat)} dies** at ${grid.name(cell)}${holding}.${rises ? ' The body gets up again.' : ''}`;
};

const STORY: { readonly [Kind in Event['kind']]: Teller<Kind> } = {
  briefed: ({ mission }) =>
    `Silver City has fallen to the dead, and the bombers are on their way. ${MISSIONS[mission].goal}`,
  picked: ({ seat, character }, names) => `${names(seat)} is the ${CHARACTERS[character].name}.`,
  started: ({ first, grounded }, names) =>
    `${grounded ? '**Nobody can fly**, so the helicopter is no way out. ' : ''}${names(first)} goes first.`,
  walked({ seat, path, halted }, names) {
    const cell = at(path, path.length - 1);
    return `${names(seat)} ${halted ? 'stops short at' : 'goes to'} ${grid.name(cell)} (${placeName(cell)}).`;
  },
  waited: ({ seat }, names) => `${names(seat)} stays put.`,
  pushed: ({ seat, other, to }, names) => `${names(seat)} shoves ${names(other)} to ${grid.name(to)}.`,
  checked: ({ seat, building, roll, barricades }, names) =>
    `${names(seat)} tries the ${buildingName({ building })} (${dice([roll])}): ${barricades > 0 ? `${counted(barricades, 'barricade')} on each door` : 'not barricaded'}.`,
  opened({ seat, door, card }, names) {
    const inside = card === null ? undefined : at(INDOOR_CARDS, card);
    const found = inside
      ? ` Indoor card: *${inside.name}*, with ${inside.boxes > 0 ? `${counted(inside.boxes, 'box', 'boxes')} to loot` : 'no new boxes'}.`
      : '';
    return `${names(seat)} opens ${doorName(door)}.${found}`;
  },
  barricaded: ({ seat, door }, names) => `${names(seat)} barricades ${doorName(door)}.`,
  unbarred: ({ seat, door, left }, names) =>
    `${names(seat)} pulls a barricade off ${doorName(door)}. ${barricadesLeft(left)}.`,
  attacked,
  healed: ({ seat, patient, health }, names) =>
    `${names(seat)} uses a medkit${patient === seat ? '' : ` on ${names(patient)}`}: ${health} health.`,
  fed: ({ seat, health }, names) => `${names(seat)} feeds: ${health} health.`,
  'site-revealed': siteRevealed,
  'exit-revealed': ({ exit, card }) =>
    `**The ${EXIT_NAMES[exit]} card turns over: ${EXIT_CARDS[card].name}.**`,
  looked: ({ seat }, names) =>
    `${names(seat)} gets a look at the helipad, and may tell you what is there. Or lie.`,
  'heliport-seen': ({ card }) => `Secret: the Pilot sees ${EXIT_CARDS[card].name}.`,
  looted({ seat, building, card, items }, names) {
    const { name, zombie } = at(LOOTING_CARDS, card);
    if (building === null)
      return items.length > 0 ? `${names(seat)} has packed ${itemsText(items)}.` : undefined;
    if (!zombie && items.length === 0) return `${names(seat)} opens a box. It is empty.`;
    return `${names(seat)} opens a box. *${name}*${zombie ? '!' : `: ${itemsText(items)}.`}`;
  },
  equipped: ({ seat, weapon }, names) =>
    `${names(seat)} ${weapon ? `takes up the ${weapon}` : 'goes bare-handed'}.`,
  dropped: ({ seat, item }, names) => `${names(seat)} throws away ${ITEMS[item].one}.`,
  supplied: ({ seats }, names) => `Ammo for ${listOf(seats.map(names)) || 'nobody'}.`,
  gave: ({ seat, other, ware }, names) => `${names(seat)} gives ${names(other)} ${ware}.`,
  took: ({ seat, other, ware }, names) => `${names(seat)} takes ${ware} from the body of ${names(other)}.`,
  offered: ({ seat, other, gives, asks }, names) =>
    `${names(seat)} offers ${names(other)} ${waresText(gives)} for ${waresText(asks)}.`,
  traded: ({ other }, names) => `${names(other)} accepts.`,
  declined: ({ seat }, names) => `${names(seat)} declines.`,
  withdrew: ({ seat }, names) => `${names(seat)} calls off the trade.`,
  'special-taken': ({ seat, name, person }, names) =>
    `**${names(seat)} ${person ? 'now escorts' : 'finds'} ${name}.**`,
  appeared,
  shambled: ({ steps }) =>
    steps.length === 1
      ? `${zombieTag(at(steps, 0))} shuffles closer.`
      : `${steps.length} zombies shuffle closer.`,
  mauled,
  battered: ({ door, rolls, left }) =>
    `The dead batter ${doorName(door)} (${dice(rolls)}). ${barricadesLeft(left)}.`,
  drifted: ({ zombies }) => `${counted(zombies.length, 'idle zombie wanders', 'idle zombies wander')} off.`,
  'cards-taken': ({ seat, count, from }, names) =>
    `${names(seat)} takes **${counted(count, 'Infection card')}**${from === null ? '' : ` from ${names(from)}`}, face down.`,
  'card-seen': ({ cards }) => `Only you know: you got ${cardsText(cards)}.`,
  'cards-called': ({ seats }, names) =>
    `Card check: ${listOf(seats.map(names))} must show an Infection card.`,
  'cards-shown': ({ shown }, names) =>
    `Cards up: ${listOf(shown.map(({ seat, card }) => `${names(seat)} shows ${card === 'clean' ? 'clean' : '**infected**'}`))}.`,
  turned: ({ seat, willing }, names) =>
    `**${names(seat)} ${willing ? 'shows an infected card and turns' : 'turns'} into a zombie.**`,
  died,
  fled: ({ seats, exit }, names) =>
    `**${listOf(seats.map(names))} ${seats.length === 1 ? 'flees' : 'flee'} ${{ heliport: 'by helicopter', pier: 'by boat', bridge: 'over the bridge' }[exit]}.**`,
  round: ({ round, level }) =>
    level === null
      ? undefined
      : `**Round ${round}: the infection level rises to ${level}.** Unwatched side streets bring up to ${counted(spawnCount({ level }), 'zombie')} a turn.`,
  event({ card, result }) {
    const { name, flavour, effect } = EVENT_CARDS[card];
    const text = {
      applied: `${flavour} ${effectText(effect)}`,
      redrawn: 'That exit has been seen, so another is drawn.',
      void: 'That exit is closed, so nothing happens.',
    };
    return `Event: **${name}.** ${capitalised(text[result])}`;
  },
  'no-time': ({ card }) =>
    card === 'bombs' ? '**Bombs away!**' : 'No Time card: engines overhead, but no bombs yet.',
  // The ending, which follows the story, tells it.
  ended: () => undefined,
};

function tell<Kind extends Event['kind']>(
  kind: Kind,
  event: Event & { kind: Kind },
  names: Names,
): string | undefined {
  return STORY[kind](event, names);
}

export function narrate(event: Event, names: Names): string | undefined {
  return tell(event.kind, event, names);
}

/** A miss and the next try at the same target read as one fight. */
export function fold(first: Event, second: Event): Event | undefined {
  if (first.kind !== 'attacked' || second.kind !== 'attacked' || first.hit) return undefined;
  const sameTarget = first.target.kind === second.target.kind && first.target.id === second.target.id;
  if (!sameTarget || first.seat !== second.seat || first.weapon !== second.weapon) return undefined;
  return {
    ...second,
    rolls: [...first.rolls, ...second.rolls],
    ammoSpent: first.ammoSpent + second.ammoSpent,
  };
}
