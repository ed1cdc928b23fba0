import { capitalised, counted, listOf } from '../../../engine/index.ts';
import { fateCard } from '../components/cards.ts';
import { TRAIT_RULES, TRAITS } from '../components/counters.ts';
import { HERO_IDS, ABILITIES, HEROES } from '../components/heroes.ts';
import { ROADS, space, spacesOf, type Road, type SpaceId } from '../components/map.ts';
import { RESEARCH } from '../components/tables.ts';
import { freeAction } from '../rules/actions/action.ts';
import { longestMarch } from '../rules/turn/advance.ts';
import { epilogueOf, POINTS, scoreOf, scoreSheet, turnsShort } from '../rules/ending.ts';
import { heldFor } from '../rules/cards/held-cards.ts';
import {
  activeUnits,
  attackersAt,
  currentEvent,
  foesAt,
  hasAntidote,
  hasSuperWeapon,
  heroWith,
  isZed,
  unitAt,
  unitOf,
  zedsOn,
} from '../rules/pieces.ts';
import { outbreakRisk } from '../rules/turn/phases.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { CONDITION_TEXT, eventRows, eventRule, fateRule, modifierText } from './cards.ts';
import { codeOf, nameOf, pieceText, placeOf, roadName, shortOf, signed } from './names.ts';
import { holdingText } from './odds.ts';
import { questionText } from './questions.ts';

const lines = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join('\n');

export function heading({ position }: View): string {
  const card = currentEvent(position);
  return card ? `Turn ${position.events.length}: ${card.title}` : 'The night before';
}

function stocks(position: Position): string {
  const prize = hasAntidote(position) ? ' (Antidote)' : hasSuperWeapon(position) ? ' (Super Weapon)' : '';
  return `Supplies ${position.supplies} · Ammo ${position.ammo} · Infection ${position.infection} · Research ${position.research}${prize}`;
}

function inForce({ modifiers, conditions }: Position): string | false {
  const rules = [
    ...(['melee', 'gunfire', 'forage', 'science', 'pace'] as const)
      .filter((what) => modifiers[what] !== 0)
      .map((what) => modifierText(what, modifiers[what])),
    ...conditions.map((condition) => CONDITION_TEXT[condition]),
  ];
  return rules.length > 0 && `This turn: ${listOf(rules)}.`;
}

function errand({ component, research }: Position): string | false {
  if (component.kind === 'lying') return `The Final Component lies at ${placeOf(component.at)}.`;
  if (component.kind === 'carried')
    return `The Final Component is with ${nameOf(component.by)}: bring it to the Centre.`;
  return (
    component.kind === 'delivered' &&
    research < RESEARCH.eureka &&
    'The Final Component is home: one more success finds the Antidote.'
  );
}

/** Units in the Centre look like a last defence, but Zeds who step in win without a fight. */
function unguarded(position: Position, step: number): string {
  const card = heldFor(position, 'breach');
  if (step === 1)
    return card
      ? `**only ${fateCard(card).title} can stop their next step**`
      : '**one more step and you lose**';
  return step > 3 ? 'nobody in the way' : '**nobody in the way**';
}

/** The leading Zeds on a road, and who will meet them. */
function front(position: Position, road: Road): string {
  const zeds = zedsOn(position, road);
  const [lead] = zeds;
  if (!lead) return `No Zeds on the ${roadName(road)} road`;
  const { step } = space(lead.at);
  const mob = attackersAt(position, lead.at);
  const guard = spacesOf(road)
    .slice(0, step - 1)
    .flatMap((at) => unitAt(position, at) ?? [])
    .at(-1);
  const defence = guard
    ? `${shortOf(guard.id)} ${holdingText(position, guard, mob, codeOf(guard.at))}`
    : unguarded(position, step);
  const near = zeds.some((zed) => space(zed.at).step <= longestMarch(zed));
  const warning =
    near && (guard !== undefined || step > 1) ? '. **These Zeds could reach the Centre next turn**' : '';
  const kinds = TRAITS.filter((trait) => mob.some(({ traits }) => traits.includes(trait)));
  const who = [...kinds.map((trait) => TRAIT_RULES[trait].name), 'Zeds'].join(' ');
  return `${near ? '⚠️ ' : ''}${who} at ${codeOf(lead.at)}: ${defence}${warning}`;
}

/** To the nearest tenth, since a stacked deck makes it rough. */
function riskText(position: Position): string | false {
  const tenths = Math.round(outbreakRisk(position) * 10);
  return tenths > 0 && `- ☣️ Outbreak next turn: about ${tenths} in 10`;
}

function freeBecause(position: Position, ability: 'initiative' | 'leadership'): string {
  const leader = ability === 'leadership' && heroWith(position, ability);
  return leader ? `while near ${shortOf(leader.id)}` : ABILITIES[ability].name;
}

function allowanceText(position: Position): string {
  const free = (['initiative', 'leadership'] as const).flatMap((ability) => {
    const units = activeUnits(position).filter((unit) => freeAction(position, unit) === ability);
    return units.length > 0
      ? [`${units.map(({ id }) => shortOf(id)).join(' or ')} (${freeBecause(position, ability)})`]
      : [];
  });
  const spent = currentEvent(position)?.actions === 0 ? 'This card gives no Actions' : 'No Actions left';
  return `**${position.actions > 0 ? `${counted(position.actions, 'Action')} left` : spent}.**${free.length > 0 ? ` Free Action: ${free.join('; ')}.` : ''}`;
}

export function prompt({ position }: View): string {
  const step = position.agenda.at(-1);
  if (!step)
    return lines(position.result === 'won' ? 'The town held.' : 'The town has fallen.', stocks(position));
  if (step.kind === 'hero')
    return lines('Keep the Zeds out of the Town Centre until the National Guard comes.', questionText(step));
  if (step.kind !== 'actions') return lines(stocks(position), questionText(step));
  return lines(
    stocks(position),
    ...ROADS.map((road) => `- ${front(position, road)}`),
    ...position.foes.filter((foe) => !isZed(foe)).map(({ at }) => `- Raiders at ${codeOf(at)}`),
    riskText(position),
    inForce(position),
    errand(position),
    allowanceText(position),
  );
}

function contents(position: Position, at: SpaceId): string[] {
  return [
    ...position.units
      .filter((unit) => unit.at === at)
      .map((unit) => pieceText(unit) + (unit.released ? '' : ' staying until Zeds come')),
    ...foesAt(position, at).map((foe) => `**${pieceText(foe)}**`),
    ...position.folk
      .filter((folk) => folk.at === at)
      .map(({ id, fleeing }) => (id === 'vips' ? 'VIPs' : fleeing ? 'Refugees' : 'Villagers')),
    ...(position.chaos.includes(at) ? ['Chaos'] : []),
    ...(position.barricades.includes(at) ? ['Barricade'] : []),
  ];
}

function spaceLine(position: Position, at: SpaceId): string[] {
  const here = contents(position, at);
  const { name, ground } = space(at);
  if (here.length === 0 && name === undefined) return [];
  const kind = ground === 'town' || ground === 'village' || ground === 'start' ? ` (${ground})` : '';
  return [`- ${placeOf(at, 'label')}${kind}${here.length > 0 ? `: ${here.join(', ')}` : ''}`];
}

export function board(view: View): string {
  const { position } = view;
  const card = currentEvent(position);
  return lines(
    `**${heading(view)}**`,
    card && `${eventRule(card)}\n${eventRows(card).join(' · ')}`,
    `${stocks(position)} · Actions ${position.actions}`,
    inForce(position),
    errand(position),
    'Each unit shows its strength and the hits it can take (♥). Roads run from 1, next to the Centre, to the Start at 8.',
    ...(['centre', 'hospital', 'lab'] as const).flatMap((at) => spaceLine(position, at)),
    ...ROADS.flatMap((road) => [
      `**${roadName(road)}**`,
      ...spacesOf(road).flatMap((at) => spaceLine(position, at)),
    ]),
    `Camp: ${counted(position.camp.length, 'group')}. Cards held: ${listOf(position.held.map((id) => fateCard(id).title)) || 'none'}.`,
    position.fallen.length > 0 && `Dead: ${listOf(position.fallen.map(nameOf))}.`,
    !position.result &&
      `${counted(view.eventsLeft, 'Event card')} left. The National Guard is among the last eight.`,
  );
}

const HAND_LIMIT = 1800;

export function hand({ position }: View): string {
  const heroes = HERO_IDS.flatMap((id) => {
    const unit = unitOf(position, id);
    return unit
      ? [
          {
            title: `**${pieceText(unit)}** at ${codeOf(unit.at)}`,
            abilities: HEROES[id].abilities.map((each) => ABILITIES[each]),
          },
        ]
      : [];
  });
  const sheet = (full: boolean): string =>
    lines(
      heroes.length === 0 && 'You have no Heroes.',
      ...heroes.map(
        ({ title, abilities }) =>
          `${title}. ${abilities.map(({ name, rule }) => (full ? `*${name}:* ${rule}` : `${name}.`)).join(' ')}`,
      ),
      position.held.length === 0 && 'You hold no Fate cards.',
      ...position.held
        .map(fateCard)
        .map((card) => `🃏 **${card.title}** (\`${card.id}\`). ${fateRule(card)}`),
    );
  return sheet(sheet(true).length <= HAND_LIMIT);
}

export function mapCaption(view: View): string {
  const fronts = ROADS.map((road) => front(view.position, road).replace(/\*\*|⚠️ /gu, ''));
  return `A map of Farmingdale and its four roads. ${heading(view)}. ${stocks(view.position)}. ${fronts.join('. ')}.`;
}

export const SCORED: Record<keyof typeof POINTS, string> = {
  units: 'units standing',
  camp: 'groups in the camp',
  folk: 'Refugees and Villagers alive elsewhere',
  antidote: 'the Antidote',
  stores: 'every five Supplies and Ammo',
  chaos: 'spaces in Chaos',
  short: 'turns short of the Guard',
};

export function ending({ position }: View): string {
  const { title, text } = epilogueOf(position);
  const turn = position.events.length;
  const sheet = scoreSheet(position)
    .filter(({ count }) => count > 0)
    .map(({ what, count }) => `${SCORED[what]} ${signed(count * POINTS[what])}`);
  return lines(
    position.result === 'won'
      ? `**You win.** Farmingdale held until the National Guard came, on turn ${turn}.`
      : `**The Zeds win.** They broke in on turn ${turn}. The National Guard was due on turn ${turn + turnsShort(position)}.`,
    `**${title}.** ${text}`,
    `Score **${scoreOf(position)}**: ${sheet.join(', ')}.`,
    `${capitalised(counted(position.kills, 'Zeds unit'))} destroyed.${position.fallen.length > 0 ? ` In memory of ${listOf(position.fallen.map(nameOf))}.` : ''}`,
  );
}
