import { capitalised, listOf, type Topic } from '../../../engine/index.ts';
import { EVENT_CARDS } from '../components/cards.ts';
import {
  CIVILIAN_IDS,
  COUNTERS,
  TRAIT_RULES,
  ZED_IDS,
  type FoeId,
  type UnitId,
} from '../components/counters.ts';
import { DIFFICULTIES, DIFFICULTY_IDS } from '../components/difficulty.ts';
import { DEFEATS, VICTORIES, type Epilogue } from '../components/epilogues.ts';
import { FATE_CARDS } from '../components/fate.ts';
import { ABILITIES, HERO_IDS, HEROES } from '../components/heroes.ts';
import { ROADS, SITES, space, spacesOf } from '../components/map.ts';
import {
  FORAGE,
  GUNFIRE_ROWS,
  HEALING_ROLLS,
  MELEE_COLUMNS,
  MELEE_ROWS,
  RESEARCH_ROLLS,
  ROWS,
} from '../components/tables.ts';
import { POINTS } from '../rules/ending.ts';
import { SCORED } from './board.ts';
import { eventRows, eventRule, fateRule, whereText } from './cards.ts';
import { findText, placeOf, roadName, signed } from './names.ts';

export const primer = `**Hold the town.** Zeds shamble down four roads towards Farmingdale. If one steps into the Town Centre, you lose. If you last until the National Guard card is drawn, on turn 41 to 48, you win. Up to four people share the one side.

**Each turn** an Event card plays itself: Refugees run, the town may eat, and the Zeds on some roads advance **one or two spaces**, fighting whoever is in the way. Then you spend the card’s Actions:
- **Move** a Hero 4 spaces or Civilians 2. One unit fits in a space.
- **Fire** into the next space for 1 Ammo. It is safe, but does not push Zeds back.
- **Attack** hand to hand. The loser retreats, and both sides may be hurt.
- **Forage** for Supplies and Ammo.
- **Barricade** a road space for 2 Supplies.
- **Research** or **heal** with a Science Hero in the Laboratory or Hospital.

**Infection** rises with each hand-to-hand fight. The higher it is, the likelier an **Outbreak** of new Zeds, perhaps behind your line. A named space that Zeds take falls into **Chaos**, which halts your units, draws Outbreaks and lowers your score.

**Counters** show strength and the hits they can take: Zeds 6, Civilians 4, Heroes 2. They weaken halfway. Beaten Civilians go to the Hospital, but dead Heroes stay dead.

**A good start:** put someone on every road, on a named space or behind a Barricade. Fire at the Zeds as they close in, and forage in quiet turns. Research 6 gives the Super Weapon. Every attack shows its odds before you commit.`;

function grid(head: string, rows: readonly string[]): string {
  const totals = ROWS.map(({ from }, row) => {
    const to = (ROWS[row + 1]?.from ?? 13) - 1;
    return to > from ? `${from}-${to}` : String(from);
  });
  return [
    '```',
    `      ${head}`,
    ...rows.map((row, index) => `${(totals[index] ?? '').padEnd(6)}${row}`),
    '```',
  ].join('\n');
}

const strengths = (ids: readonly (UnitId | FoeId)[]): string =>
  ids.map((id) => `${COUNTERS[id].short} ${COUNTERS[id].strength.join('/')}`).join(', ');
const byLevel = (rolls: readonly number[]): string =>
  rolls.map((need, level) => `${level}: ${need}+`).join(' · ');
const grades = (all: readonly Epilogue[]): string =>
  all.map(({ from, title }) => `${title} (${Number.isFinite(from) ? `${from} or more` : 'less'})`).join(', ');

const RULES: readonly (readonly [id: string, title: string, text: string])[] = [
  [
    'turn',
    'A turn',
    '1. **Event.** The next card is drawn. Its own rule happens when it says.\n2. **Refugees.** So many groups each move a space towards town. Raiders move too.\n3. **Outbreak**, if Infection has reached the card’s number.\n4. **Supplies.** The town may eat one. With none left, a unit of your choice takes a hit.\n5. **Zeds.** All Zeds on the named roads advance and fight. New ones may then appear at a Start.\n6. **Actions.** Spend up to the card’s number, on any units in any order. None carry over.\n\nThe first five run by themselves and stop only for a real choice.',
  ],
  [
    'map',
    'The map',
    `Four roads of eight spaces meet at the Town Centre. Space 1 is a Town space (with the Centre, “in town”) and 8 is the Start, which you can neither enter nor fire into.\n${ROADS.map(
      (road) =>
        `- **${roadName(road)}:** ${spacesOf(road)
          .filter((at) => space(at).name)
          .map((at) => placeOf(at, 'label'))
          .join(', ')}`,
    ).join(
      '\n',
    )}\nWhen a card says “the landmark”, it means ${listOf(ROADS.map((road) => placeOf(SITES[road])))}. The “leading Zeds” are those nearest town, and in a mob the stronger is the leading unit. The Hospital and Laboratory are one step from the Centre and from each other.`,
  ],
  [
    'picture',
    'Reading the picture',
    '- **Counters:** yellow for Heroes, blue for Civilians, red for Zeds, purple for Raiders. The big number is strength, which changes colour once reduced. White pips are the hits it can still take.\n- **In hand:** how many Fate cards you hold. My cards shows them.\n- **A padlock:** Civilians who will not yet leave their village.\n- **A standing figure:** Villagers. **A runner:** Refugees. **A top hat:** VIPs.\n- **Flames:** Chaos. **A fence and a striped ring:** a Barricade.\n- **A green badge on Zeds:** a mutation. **A green flask:** the Final Component.\n- **Arrows:** where Zeds have just advanced (red) or retreated (white). A black badge marks a fight, a shot, a kill or new Zeds.\n- **A green label:** a space that one of your buttons names.',
  ],
  [
    'moving',
    'Moving',
    'For an Action, a Hero moves up to 4 spaces (5 if Fast), Civilians 2 and Refugees 1. Each unit has one move a turn, and attacking, barricading, restoring order or retrieving uses it. Firing and foraging can be repeated.\nYou may pass your own units, but only one may stop in a road space. Zeds and Chaos end a move. Only Heroes walk into the Hospital or Laboratory. Civilians who start in a village stay there until Zeds enter it, though they can fire, forage and build.',
  ],
  [
    'fighting',
    'Hand-to-hand fighting',
    `Each fight adds 1 Infection. Two dice pick a row of this table, and the two strengths a column: ${MELEE_COLUMNS.join(', ')} (×2 is twice as strong). Each +1 of **advantage** or **cover** moves you a column to the right, which is better. A defender gets its best cover: named space 1, Town space or Barricade 2. Heroes, cards and the Super Weapon give advantage.\n${grid('Z×3  Z×2  Z+   =    You+ Y×2  Y×3', MELEE_ROWS)}\nEach cell is hits dealt / hits taken. With a star you retreat; otherwise the Zeds do, towards their Start. A defender falls back towards town and an attacker the way it came. A unit passes through full spaces, and fights at once if it backs into an enemy.\nOffers show your chance to **win**, to be **hurt** and to **die** or go to **Hospital**, and the hits you deal on average.`,
  ],
  [
    'firing',
    'Firing',
    `For an Action and 1 Ammo, a unit fires into the next space. The Centre is next to every Town space. Its strength is the column, and two dice give the hits.\n${grid(
      '1 2 3 4 5 6 7',
      GUNFIRE_ROWS.map((row) => row.join(' ')),
    )}\nNobody fires back, Infection does not rise, and the Zeds stay where they are unless the Super Weapon scores 2 or more.`,
  ],
  [
    'units',
    'Units and hits',
    `Zeds take 6 hits, Civilians 4 and Heroes 2. Halfway, they drop to their lower strength. Destroyed Zeds can return as new ones. Civilians go to the Hospital. Heroes die.\n**Civilians:** ${strengths(CIVILIAN_IDS)}.\n**Zeds:** ${strengths(ZED_IDS)}.`,
  ],
  [
    'zeds',
    'Zeds, mobs and mutations',
    `Zeds advance one space when the Event names their road, and twice with ×2, fighting after each step. Two fit in a space and fight as one mob; you share out the hits on them. A Barricade falls when they advance out of its space.\n${Object.values(
      TRAIT_RULES,
    )
      .map(({ name, rule }) => `- **${name}:** ${rule}.`)
      .join('\n')}`,
  ],
  [
    'chaos',
    'Chaos and Barricades',
    'A named space that Zeds take falls into **Chaos**. Your units must stop there, nobody can forage there, Refugees add 1 Infection by entering, and Outbreaks start there. A unit that ends its move in Chaos clears it when the turn ends, for 1 Infection. One that is there already must be told to **Restore order**.\nA **Barricade** costs an Action, the unit’s move and 2 Supplies, and gives +2 cover. Each road can have one, outside town.',
  ],
  [
    'infection',
    'Infection, Outbreaks and Fate',
    'Add 1 Infection whenever you fight hand to hand or clear Chaos, and whenever Refugees enter Chaos or the Centre. A group that is eaten adds 2.\nWhen it is at or above the Event’s number there is an **Outbreak**. Infection falls by 5, a Fate card names a road, and new Zeds rise in its Chaos nearest town, or else in its village.\nEvery **Fate** card also has an event. Bad ones happen at once. Good ones are held until you play them, for no Action.',
  ],
  [
    'refugees',
    'Villagers, Refugees and VIPs',
    'Villagers stay home until Zeds take their village, then run as Refugees. They cannot fight or enter Zeds, and are eaten if caught alone.\nIn the Town Centre, **shelter** them for a better epilogue, or **arm** them. Arming gives up to two uses: each returns reduced Civilians to full strength, or brings them out of the Hospital reduced. Sheltered groups can be armed before your first Action of any turn.\n**VIP Survivors** are never armed. They bring one of: +1 Research, -3 Infection, two patients healed, or 4 Supplies and 2 Ammo.',
  ],
  [
    'foraging',
    'Supplies, Ammo and foraging',
    `Supplies feed the town and pay for Barricades and science. Ammo pays for shots. You can store 19 of each. Foraging takes an Action and a die:\n${Object.entries(
      FORAGE,
    )
      .map(
        ([ground, finds]) =>
          `- **${capitalised(ground)}:** ${finds.map((find, face) => `${face + 1}: ${findText(find)}`).join(' · ')}`,
      )
      .join('\n')}`,
  ],
  [
    'research',
    'Research, healing and the Antidote',
    `A Science Hero researches in the Laboratory and heals in the Hospital. From Research 3 on, each try costs 1 Supply. With two dice take the better, and a double counts twice. A 6 always succeeds, whatever the Event.\n**To research**, by level: ${byLevel(RESEARCH_ROLLS)}\n**To heal**, by level: ${byLevel(HEALING_ROLLS)}\nHealed Heroes return to the Centre at full strength, and Civilians reduced.\n**Level 6, the Super Weapon:** +1 strength when you fire, +1 advantage when you attack, and 2 hits from a shot drive Zeds back.\n**Level 7:** Fate places the Final Component. Retrieve it, carry it to the Centre and research once more.\n**The Antidote** stops fights adding Infection and improves your epilogue. Losing Research loses the Component and the Antidote.`,
  ],
  [
    'raiders',
    'Raiders',
    `The Raiders (strength ${COUNTERS.raiders.strength.join('/')}, 4 hits) move one space every turn, after the Refugees. They fight your units and the Zeds alike, spread Chaos and kill Refugees. The Super Weapon does nothing to them. If they reach the Centre they leave with half your Supplies and Ammo, rounded up.`,
  ],
  [
    'epilogues',
    'Score and epilogues',
    `Win or lose, the game is scored.\n${(
      ['units', 'camp', 'folk', 'antidote', 'stores', 'chaos', 'short'] as const
    )
      .map((what) => `- ${signed(POINTS[what])} for ${SCORED[what]}`)
      .join('\n')}\n**Victories:** ${grades(VICTORIES)}.\n**Defeats:** ${grades(DEFEATS)}.`,
  ],
  [
    'difficulty',
    'Difficulty',
    DIFFICULTY_IDS.map((id) => {
      const { heroes, stores, infection } = DIFFICULTIES[id];
      return `- **${id}:** ${heroes} Heroes, ${stores || 'no'} extra Supplies and Ammo, and Infection starts at ${infection}.`;
    }).join('\n'),
  ],
];

export const topics: readonly Topic[] = [
  ...RULES.map(([id, title, text]) => ({ id, title, text })),
  ...HERO_IDS.map((id) => {
    const { name, role, strength, steps, abilities } = HEROES[id];
    const body =
      steps > 1 ? `Strength ${strength[0]}, or ${strength[1]} once wounded` : `Strength ${strength[0]}`;
    const rules = abilities.map((ability) => `- **${ABILITIES[ability].name}:** ${ABILITIES[ability].rule}`);
    return { id: `hero-${id}`, title: `Hero: ${name}`, text: [`${role}. ${body}.`, ...rules].join('\n') };
  }),
  ...EVENT_CARDS.map((card) => ({
    id: `event-${card.id}`,
    title: `Event ${card.number}: ${card.title}`,
    text: [`*${card.story}*`, eventRule(card), ...eventRows(card).map((row) => `- ${row}`)].join('\n'),
  })),
  ...FATE_CARDS.map((card) => ({
    id: `fate-${card.id}`,
    title: `Fate: ${card.title}`,
    text: `*${card.story}*\nNames ${whereText(card.where)}.\n${fateRule(card)}`,
  })),
];
