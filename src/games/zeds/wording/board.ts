import { capitalised, counted, listOf } from '../../../engine/index.ts';
import { fateCard } from '../components/cards.ts';
import { TRAIT_RULES, TRAITS } from '../components/counters.ts';
import { HERO_IDS, ABILITIES, HEROES } from '../components/heroes.ts';
import { ROADS, space, spacesOf, type Road, type SpaceId } from '../components/map.ts';
import { RESEARCH } from '../components/tables.ts';
import { freeAction } from '../rules/actions.ts';
import { longestMarch } from '../rules/advance.ts';
import { epilogueOf, POINTS, scoreOf, scoreSheet, turnsShort } from '../rules/ending.ts';
import { heldFor } from '../rules/held-cards.ts';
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
import { outbreakRisk } from '../rules/turn.ts';
import type { Table } from '../state.ts';
import type { View } from '../view.ts';
import { CONDITION_TEXT, eventRows, eventRule, fateRule, modifierText } from './cards.ts';
import { codeOf, nameOf, pieceText, placeOf, roadName, shortOf, signed } from './names.ts';
import { holdingText } from './odds.ts';
import { questionText } from './questions.ts';

const lines = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join('\n');

export function heading({ table }: View): string {
  const card = currentEvent(table);
  return card ? `Turn ${table.events.length}: ${card.title}` : 'The night before';
}

function stocks(table: Table): string {
  const prize = hasAntidote(table) ? ' (Antidote)' : hasSuperWeapon(table) ? ' (Super Weapon)' : '';
  return `Supplies ${table.supplies} · Ammo ${table.ammo} · Infection ${table.infection} · Research ${table.research}${prize}`;
}

function inForce({ modifiers, conditions }: Table): string | false {
  const rules = [
    ...(['melee', 'gunfire', 'forage', 'science', 'pace'] as const)
      .filter((what) => modifiers[what] !== 0)
      .map((what) => modifierText(what, modifiers[what])),
    ...conditions.map((condition) => CONDITION_TEXT[condition]),
  ];
  return rules.length > 0 && `This turn: ${listOf(rules)}.`;
}

function errand({ component, research }: Table): string | false {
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
function unguarded(table: Table, step: number): string {
  const card = heldFor(table, 'breach');
  if (step === 1)
    return card
      ? `**only ${fateCard(card).title} can stop their next step**`
      : '**one more step and you lose**';
  return step > 3 ? 'nobody in the way' : '**nobody in the way**';
}

/** The leading Zeds on a road, and who will meet them. */
function front(table: Table, road: Road): string {
  const zeds = zedsOn(table, road);
  const [lead] = zeds;
  if (!lead) return `No Zeds on the ${roadName(road)} road`;
  const { step } = space(lead.at);
  const mob = attackersAt(table, lead.at);
  const guard = spacesOf(road)
    .slice(0, step - 1)
    .flatMap((at) => unitAt(table, at) ?? [])
    .at(-1);
  const defence = guard
    ? `${shortOf(guard.id)} ${holdingText(table, guard, mob, codeOf(guard.at))}`
    : unguarded(table, step);
  const near = zeds.some((zed) => space(zed.at).step <= longestMarch(zed));
  const warning =
    near && (guard !== undefined || step > 1) ? '. **These Zeds could reach the Centre next turn**' : '';
  const kinds = TRAITS.filter((trait) => mob.some(({ traits }) => traits.includes(trait)));
  const who = [...kinds.map((trait) => TRAIT_RULES[trait].name), 'Zeds'].join(' ');
  return `${near ? '⚠️ ' : ''}${who} at ${codeOf(lead.at)}: ${defence}${warning}`;
}

/** To the nearest tenth, since a stacked deck makes it rough. */
function riskText(table: Table): string | false {
  const tenths = Math.round(outbreakRisk(table) * 10);
  return tenths > 0 && `- ☣️ Outbreak next turn: about ${tenths} in 10`;
}

function freeBecause(table: Table, ability: 'initiative' | 'leadership'): string {
  const leader = ability === 'leadership' && heroWith(table, ability);
  return leader ? `while near ${shortOf(leader.id)}` : ABILITIES[ability].name;
}

function allowanceText(table: Table): string {
  const free = (['initiative', 'leadership'] as const).flatMap((ability) => {
    const units = activeUnits(table).filter((unit) => freeAction(table, unit) === ability);
    return units.length > 0
      ? [`${units.map(({ id }) => shortOf(id)).join(' or ')} (${freeBecause(table, ability)})`]
      : [];
  });
  const spent = currentEvent(table)?.actions === 0 ? 'This card gives no Actions' : 'No Actions left';
  return `**${table.actions > 0 ? `${counted(table.actions, 'Action')} left` : spent}.**${free.length > 0 ? ` Free Action: ${free.join('; ')}.` : ''}`;
}

export function prompt({ table }: View): string {
  const step = table.agenda.at(-1);
  if (!step) return lines(table.result === 'won' ? 'The town held.' : 'The town has fallen.', stocks(table));
  if (step.kind === 'hero')
    return lines('Keep the Zeds out of the Town Centre until the National Guard comes.', questionText(step));
  if (step.kind !== 'actions') return lines(stocks(table), questionText(step));
  return lines(
    stocks(table),
    ...ROADS.map((road) => `- ${front(table, road)}`),
    ...table.foes.filter((foe) => !isZed(foe)).map(({ at }) => `- Raiders at ${codeOf(at)}`),
    riskText(table),
    inForce(table),
    errand(table),
    allowanceText(table),
  );
}

function contents(table: Table, at: SpaceId): string[] {
  return [
    ...table.units
      .filter((unit) => unit.at === at)
      .map((unit) => pieceText(unit) + (unit.released ? '' : ' staying until Zeds come')),
    ...foesAt(table, at).map((foe) => `**${pieceText(foe)}**`),
    ...table.folk
      .filter((folk) => folk.at === at)
      .map(({ id, fleeing }) => (id === 'vips' ? 'VIPs' : fleeing ? 'Refugees' : 'Villagers')),
    ...(table.chaos.includes(at) ? ['Chaos'] : []),
    ...(table.barricades.includes(at) ? ['Barricade'] : []),
  ];
}

function spaceLine(table: Table, at: SpaceId): string[] {
  const here = contents(table, at);
  const { name, ground } = space(at);
  if (here.length === 0 && name === undefined) return [];
  const kind = ground === 'town' || ground === 'village' || ground === 'start' ? ` (${ground})` : '';
  return [`- ${placeOf(at, 'label')}${kind}${here.length > 0 ? `: ${here.join(', ')}` : ''}`];
}

export function board(view: View): string {
  const { table } = view;
  const card = currentEvent(table);
  return lines(
    `**${heading(view)}**`,
    card && `${eventRule(card)}\n${eventRows(card).join(' · ')}`,
    `${stocks(table)} · Actions ${table.actions}`,
    inForce(table),
    errand(table),
    'Each unit shows its strength and the hits it can take (♥). Roads run from 1, next to the Centre, to the Start at 8.',
    ...(['centre', 'hospital', 'lab'] as const).flatMap((at) => spaceLine(table, at)),
    ...ROADS.flatMap((road) => [
      `**${roadName(road)}**`,
      ...spacesOf(road).flatMap((at) => spaceLine(table, at)),
    ]),
    `Camp: ${counted(table.camp.length, 'group')}. Cards held: ${listOf(table.held.map((id) => fateCard(id).title)) || 'none'}.`,
    table.fallen.length > 0 && `Dead: ${listOf(table.fallen.map(nameOf))}.`,
    !table.result &&
      `${counted(view.eventsLeft, 'Event card')} left. The National Guard is among the last eight.`,
  );
}

const HAND_LIMIT = 1800;

export function hand({ table }: View): string {
  const heroes = HERO_IDS.flatMap((id) => {
    const unit = unitOf(table, id);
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
      table.held.length === 0 && 'You hold no Fate cards.',
      ...table.held.map(fateCard).map((card) => `🃏 **${card.title}** (\`${card.id}\`). ${fateRule(card)}`),
    );
  return sheet(sheet(true).length <= HAND_LIMIT);
}

export function mapCaption(view: View): string {
  const fronts = ROADS.map((road) => front(view.table, road).replace(/\*\*|⚠️ /gu, ''));
  return `A map of Farmingdale and its four roads. ${heading(view)}. ${stocks(view.table)}. ${fronts.join('. ')}.`;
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

export function ending({ table }: View): string {
  const { title, text } = epilogueOf(table);
  const turn = table.events.length;
  const sheet = scoreSheet(table)
    .filter(({ count }) => count > 0)
    .map(({ what, count }) => `${SCORED[what]} ${signed(count * POINTS[what])}`);
  return lines(
    table.result === 'won'
      ? `**You win.** Farmingdale held until the National Guard came, on turn ${turn}.`
      : `**The Zeds win.** They broke in on turn ${turn}. The National Guard was due on turn ${turn + turnsShort(table)}.`,
    `**${title}.** ${text}`,
    `Score **${scoreOf(table)}**: ${sheet.join(', ')}.`,
    `${capitalised(counted(table.kills, 'Zeds unit'))} destroyed.${table.fallen.length > 0 ? ` In memory of ${listOf(table.fallen.map(nameOf))}.` : ''}`,
  );
}
