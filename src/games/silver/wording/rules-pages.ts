import { capitalised, counted, listOf, percent, tally, type Topic } from '../../../engine/index.ts';
import { CHARACTER_IDS, CHARACTERS } from '../components/characters.ts';
import { city, EXITS, grid, landmarkBuilding } from '../components/city.ts';
import { EVENT_CARDS, EVENT_IDS } from '../components/event-cards.ts';
import { EXIT_CARDS, EXIT_DECKS, EXIT_NAMES } from '../components/exits.ts';
import { EXPLORATION_TOKENS, HORDE_SIZES } from '../components/exploration.ts';
import { INDOOR_CARDS } from '../components/indoor.ts';
import { isWeapon, ITEM_IDS, ITEMS, WEAPONS, type Profile } from '../components/items.ts';
import { LOOTING_CARDS } from '../components/looting.ts';
import { LANDMARKS, type Landmark } from '../components/map.ts';
import { MISSION_IDS, MISSIONS, type MissionId } from '../components/missions.ts';
import { trackOf } from '../components/track.ts';
import { effectText, itemsText } from './terms.ts';

export const primer = `Silver City is overrun, and will be bombed some time after round ${trackOf({ short: false }).last} (**round ${trackOf({ short: true }).last} in a short game**). Get out by **helicopter, boat or bridge**. You do not know which of them is still there until you go and look.

**Your turn.** Spend your stamina in any order: 1 to step, 1 to attack, 1 to loot a box. Opening doors is free. Weapons and medkits are in boxes, and boxes are in buildings, usually with zombies.

**The zombies' turn** follows each of yours. New ones come from side streets that nobody is watching. Then each zombie within 5 cells of someone takes one step or bites: a 5 or 6 costs 1 health. At 0 health you are out.

**The secret.** A bite on a 6 deals you an Infection card that only you see. Most are clean. Every five rounds (three in a short game) you must show one of your cards, and showing an infected one makes you a zombie player.

**Who wins**
- If only clean players escape, they win.
- If an infected player escapes, the infected who escaped win, with any zombie players. The clean lose.
- If nobody escapes, any zombie players win, unless every exit is closed.

So stay close enough to cover each other, and think hard about who gets a seat.`;

const lines = (items: readonly string[]): string => items.map((item) => `- ${item}`).join('\n');

function profileText({ hit, range, dry }: Profile): string {
  const ammo = dry > 0 ? `, uses up 1 ammo on ${dry === 1 ? 'a 1' : `1-${dry}`}` : '';
  return `hits on ${hit}+ (${percent((9 - hit) / 8)}), range ${range}${ammo}`;
}

function marksText(short: boolean): string {
  const { startLevel, marks } = trackOf({ short });
  return `The level starts at ${startLevel}, and becomes ${listOf(marks.map(({ round, level }) => `${level} in round ${round}`))}.`;
}

function landmarkText(landmark: Landmark): string {
  const { name, doors } = landmarkBuilding(landmark);
  const extras = new Set(LOOTING_CARDS.flatMap(({ bonus }) => bonus[landmark] ?? []));
  return `**${name}** (${doors.map(({ outside }) => grid.name(outside)).join(', ')}): ${[...extras].join(', ')}`;
}

const MISSION_RULES: Readonly<Record<MissionId, string>> = {
  standard: 'Alone, you play without Infection cards.',
  vip: 'You are the Pilot, Soldier or Doctor, all armed, and start in a four-seat helicopter. The Pier has one card. The first to enter the Pub escorts the civilian, for 1 stamina a turn; a trade can pass them on. If the escort dies or turns, the nearest living player within 5 cells takes over, or the game ends and any zombie players win. An infected player who leaves before the civilian loses, but still spoils it for the clean.',
  freedom:
    'Two start in the Hospital and two in the Hardware Store. One zombie guards the keys. The first to enter takes them; they can be given, traded or taken from a body. Whoever starts the boat must hold them.',
  'watch-your-back': 'All else is as in the standard game.',
  daughter:
    'The helicopter seats four of you, and any of you can start it once Susan is aboard. The first to enter the Pharmacy escorts her, for 1 stamina a turn; a trade can pass her on. If her escort dies or turns, the nearest living player within 5 cells takes over, or the game ends and any zombie players win.',
  'keep-running':
    'You start with two clean cards and one infected card, and show one at each marked round. Bites deal no more.',
};

const RULES: readonly (readonly [id: string, title: string, text: string])[] = [
  [
    'moving',
    'Moving and pushing',
    'A step north, south, east or west costs 1 stamina. Pick a destination and the shortest way is walked for you; you stop early if something comes into view. You may pass through living players but not stop on them, and nobody passes through a zombie. Walking past a zombie costs nothing extra.\n\nTo **push** a living player, walk into their cell and pay 1 more to shove them one step. They get no say. Nobody can get into a full vehicle, even to push.',
  ],
  [
    'doors',
    'Doors and barricades',
    'Stand at a door, or beside its step, to open it for free. The first try at a building rolls a die: 4 or 5 puts a barricade on each of its doors, and 6 puts two. The first opening draws an Indoor card, which adds zombies and boxes. After that, anyone can walk through its other doors unless they are barricaded, and so can zombies. Doors never close again.\n\nA barricade blocks the way and the view. Clear one for 3 stamina, or break it with an attack. Add one from your pack for 1 stamina, up to two on a door. Zombies break them on a 5 or 6.',
  ],
  [
    'attacking',
    'Attacking',
    `An attack costs 1 stamina and rolls a d8. A hit kills a zombie, breaks a barricade or costs a player 1 health. **Fight** repeats the attack until it hits.\n\nA diagonal counts as 1 for range. Walls, shut doors, barricades and rubble block sight; figures do not. A barricade is 1 further off than its doorstep, unless you stand beside it. A firearm needs ammo in your pack.\n\n${lines(Object.entries(WEAPONS).map(([weapon, profile]) => `${capitalised(weapon)}: ${profileText(profile)}`))}`,
  ],
  [
    'looting',
    'Looting',
    `Inside a building with no zombie in it, open a box for 1 stamina and draw a Looting card. Named buildings start with a box (the Warehouse with four), and some cards give an extra there. A firearm that has run out is found as 1 ammo.\n\nDoors and possible extras:\n${lines(LANDMARKS.map(landmarkText))}`,
  ],
  [
    'backpack',
    'The backpack',
    `You hold one weapon. All else must fit in your pack's grid, which arranges itself. Changing weapon or dropping something is free at any time. What is dropped is gone.\n\n${lines(ITEM_IDS.map((item) => `${capitalised(item)}: ${ITEMS[item].width} by ${ITEMS[item].height}, ${ITEMS[item].stock} in the game`))}`,
  ],
  [
    'trading',
    'Giving, trading and searching',
    'For 1 stamina, exchange as much as you like with a player next to you, until you do something else. A gift that fits needs no answer. A trade is an offer that they accept, decline or counter; you may call it off and play on.\n\nFor 1 stamina, take as much as you like from a body in your cell.',
  ],
  [
    'zombies',
    'The zombie phase',
    `It follows each living player's turn.\n\n**Arrivals.** If that player is outdoors, look at the side streets off theirs within 5 cells, apart from any that they walked this turn. Those that no living player can see into are **unwatched**. Up to 1 plus the infection level (rounded down) zombies appear there, nearest first, at most two to a street. There are 23 figures.\n\n**Actions.** Each zombie next to a living player attacks: 5 or 6 wounds, and 6 also deals an Infection card. Any other within 5 cells of the living, walls or no walls, takes one step towards the nearest, or attacks a barricade in its way. If it could attack two players, the current player picks.\n\nA zombie that does nothing for three rounds wanders off, unless an Event brought it or it was once a player.`,
  ],
  [
    'infection',
    'Infection cards',
    'For each player after the first, the deck has 6 clean cards and 1 infected. Everyone knows how many you hold; only you see them. One infected card makes you infected. The last one alive in the city takes no more.\n\nEach marked round has a **card check**: everyone with cards shows and discards one. Show an infected card and you become a zombie player.\n\nAn infected player may also **turn** on their own turn, for 1 stamina, with a free bite at a neighbour. If it hits, the victim gets all their other cards.',
  ],
  [
    'zombie-players',
    'Zombie players and death',
    'A zombie player keeps their health and stamina, and can only move, bite (5 or 6 on a d6, 1 stamina a try) and feed on a body (1 health for 1 stamina). They cannot use gear, open up a building, cross a face-down token or escape. No zombie phase follows their turn.\n\nAt 0 health you are dead and have lost. A living player who dies shows their cards; with an infected one, the body rises as an ordinary zombie, carrying their gear.',
  ],
  [
    'exits',
    'The three exits',
    `**Bridge:** turned over when seen. End your turn on it to escape.\n**Pier:** turned over when seen. Board, then anyone aboard starts the boat for 2 stamina.\n**Heliport:** inside the Hospital, turned over from the next cell. Only the Pilot can start it, for 2 stamina. The Pilot gets a secret look on first seeing the Hospital, and may lie about it.\n\nA vehicle takes everyone aboard and leaves once. Zombies can bite into it, but not board.\n\n${lines(EXITS.map((exit) => `${EXIT_NAMES[exit]}, one of these at random: ${EXIT_DECKS[exit].cards.map((card) => EXIT_CARDS[card].name).join('; ')}`))}`,
  ],
  [
    'exploration',
    'Exploration tokens',
    `${city.sites.length} of ${EXPLORATION_TOKENS.length} tokens lie face down in the streets. One turns over as soon as a living player can see it. There is always another way round.\n\n${lines(Object.entries(tally(EXPLORATION_TOKENS.map((token) => (HORDE_SIZES[token] > 0 ? `a horde of ${HORDE_SIZES[token]}` : token)))).map(([name, count]) => `${capitalised(name)}: ${count}`))}`,
  ],
  [
    'rounds',
    'Rounds and the bombs',
    `Rounds count from 0. At each marked round the infection level rises, an Event is drawn and Infection cards are shown. ${marksText(false)}\n\nAfter round 30 and each later one, a No Time card is turned. One of the six drops the bombs, killing everyone still alive in the city.\n\n**Short game** (house rule): everyone has ${trackOf({ short: true }).stamina} more stamina, and No Time cards start after round ${trackOf({ short: true }).last}. ${marksText(true)}`,
  ],
  [
    'winning',
    'Winning',
    'The game ends when nobody living is left in the city, the bombs fall, or every exit is known to be closed. Then all cards are shown, and the first line that fits decides:\n\n1. An infected player escaped: the infected who escaped win, with the zombie players.\n2. Only clean players escaped: they win.\n3. Nobody escaped because every exit was closed: everyone loses.\n4. Nobody escaped: the zombie players win, if there are any.\n\nThe dead never win, nor does anyone left behind alive.',
  ],
  [
    'plans',
    'Moving ahead',
    'While you wait, you can queue “Head for” a place, or “Hold here”. It plays your turns for you, and stops to ask when you are wounded, a zombie is within 2 cells, an exit or a troublesome token nearby is revealed, someone turns, or you reach a door. “Fight through to” and “Hold here and fight” also attack zombies, and put up with two of them near you, horde or no horde. A zombie player can queue “Hunt”. No plan looks at your cards.\n\nThe standing order “Show a clean Infection card when I have one” answers card checks at once. With no clean card it shows an infected one, so its speed tells nobody anything.',
  ],
  [
    'looting-cards',
    'Looting cards',
    lines(
      LOOTING_CARDS.map(
        ({ name, items, zombie }) =>
          `${name}: ${zombie ? 'a zombie appears next to you and attacks' : itemsText(items)}`,
      ),
    ),
  ],
  [
    'indoor-cards',
    'Indoor cards',
    lines(
      INDOOR_CARDS.map(
        ({ name, pattern, extra, boxes }) =>
          `${name}: ${extra === 'level' ? `${pattern.length} + level zombies` : counted(pattern.length + extra, 'zombie')}, ${counted(boxes, 'box', 'boxes')}`,
      ),
    ),
  ],
];

export const topics: readonly Topic[] = [
  ...RULES.map(([id, title, text]) => ({ id, title, text })),
  ...MISSION_IDS.map((id) => ({
    id: `mission-${id}`,
    title: `Mission: ${MISSIONS[id].name}`,
    text: `${MISSIONS[id].goal}\n\n${MISSION_RULES[id]}`,
  })),
  ...CHARACTER_IDS.map((id) => {
    const { name, health, stamina, pack, skill } = CHARACTERS[id];
    return {
      id,
      title: `Character: ${name}`,
      text: `${health} health, ${stamina} stamina, a pack of ${pack.width} by ${pack.height}. ${skill}.`,
    };
  }),
  ...ITEM_IDS.map((id) => {
    const uses = {
      medkit: 'restores 2 health for 1 stamina',
      barricade: 'blocks a door for 1 stamina',
      ammo: 'lets any firearm shoot until a low roll uses it up',
    };
    const { width, height } = ITEMS[id];
    return {
      id,
      title: `Item: ${id}`,
      text: `${capitalised(isWeapon(id) ? profileText(WEAPONS[id]) : uses[id])}. Takes ${width} by ${height} in a pack.`,
    };
  }),
  ...EVENT_IDS.map((id) => {
    const { name, flavour, effect } = EVENT_CARDS[id];
    return { id: `event-${id}`, title: `Event: ${name}`, text: `*${flavour}*\n${effectText(effect)}` };
  }),
];
