import { at, counted, type Names } from '../../../engine/index.ts';
import { CHARACTERS } from '../components/characters.ts';
import { EXITS, grid, type Exit } from '../components/city.ts';
import { EXIT_CARDS, EXIT_NAMES } from '../components/exits.ts';
import { ITEMS } from '../components/items.ts';
import type { Event } from '../events.ts';
import { wantsPilot } from '../rules/character-choice.ts';
import { zombieInTheWay } from '../rules/movement/destinations.ts';
import { waresText, type Trade } from '../rules/gear/trade.ts';
import { openExits } from '../rules/movement/exits.ts';
import { isInPlay, ownFigure, zombieTag } from '../rules/figures.ts';
import { exitAt, placeName } from '../rules/movement/ground.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import { specialOf } from '../rules/special.ts';
import { ammoOf, armsOf, armsText } from '../rules/combat/weapons.ts';
import type { Player, Position, Tie } from '../state.ts';
import type { View } from '../view.ts';
import { clockText, exitText, nextMark, picksText, routeTo, specialText, zombiesNear } from './board.ts';
import { cardsText, itemsText } from './terms.ts';

function tieText(position: Position, { about, zombie }: Tie): string {
  const tag = zombie === null ? 'A zombie' : zombieTag({ id: zombie });
  return {
    victim: `**${tag} can reach more than one player. You choose whom it attacks.**`,
    step: `**${tag} has more than one way to go. Where does it step?**`,
    order: '**These zombies are equally near. Which acts first?**',
    place: '**Where does the next zombie appear?**',
    heir: `**Who looks after ${specialOf(position)?.name ?? 'them'} now?**`,
  }[about];
}

function tradeText(position: Position, trade: Trade, me: number, names: Names): string | undefined {
  const [gives, asks] = [waresText(position, trade.gives), waresText(position, trade.asks)];
  if (me === trade.seat) {
    return trade.sent
      ? `You offered ${names(trade.other)} ${gives} for ${asks}. Wait, or call it off and play on.`
      : `**Your offer to ${names(trade.other)}:** you give ${gives} and get ${asks}. Add items, then send it. Both packs need room.`;
  }
  if (me !== trade.other) return undefined;
  return trade.sent
    ? `**${names(trade.seat)} offers you ${gives} for ${asks}.**`
    : `${names(trade.seat)} is working out an offer.`;
}

function askText({ position }: View, player: Player, names: Names): string | undefined {
  const { question, turn, ending } = position;
  if (ending) return undefined;
  if (!question) {
    if (turn.seat !== player.seat) return undefined;
    return turn.stamina > 0
      ? `**${turn.stamina} stamina to spend.**`
      : '**No stamina left.** End your turn when you are ready.';
  }
  switch (question.kind) {
    case 'trade':
      return tradeText(position, question, player.seat, names);
    case 'show':
      return question.seats.includes(player.seat)
        ? '**Pick an Infection card to show.** All are turned over together.'
        : undefined;
    case 'tie':
      return question.seat === player.seat ? tieText(position, question) : undefined;
    case 'pack':
      return question.seat === player.seat
        ? `**No room for ${ITEMS[at(question.found, 0)].one}.** Drop something, or leave it.`
        : undefined;
  }
}

function weaponText(player: Player): string {
  const arms = armsOf(player);
  const empty = player.hand && arms.weapon === 'fists' ? ` (no ammo for the ${player.hand})` : '';
  return `${arms.weapon}${empty}: ${armsText(arms)}${arms.dry > 0 ? `, ${ammoOf(player)} ammo` : ''}`;
}

/** The open exits, nearest first, and then the closed ones. */
function exitsText(position: Position, player: Player): string {
  const { cell } = player;
  const open = openExits(position);
  const ways = open
    .map((exit) => ({ exit, steps: routeTo(position, cell, exit).steps }))
    .sort((a, b) => a.steps - b.steps)
    .map(({ exit, steps }) => {
      const blocker = zombieInTheWay(position, player, exit);
      const far =
        exitAt(cell) === exit
          ? 'here'
          : `${counted(steps, 'step')}${blocker ? ` past ${zombieTag(blocker)}` : ''}`;
      return `${EXIT_NAMES[exit]} ${far}${position.exits[exit].card ? ` (${exitText(position, exit)})` : ''}`;
    });
  const closed = EXITS.filter((exit) => !open.includes(exit));
  return [
    ...(ways.length > 0 ? [`Exits: ${ways.join(', ')}.`] : []),
    ...unseenText(open.filter((exit) => !position.exits[exit].card)),
    ...closed.map((exit) => `${EXIT_NAMES[exit]}: ${exitText(position, exit)}.`),
  ].join(' ');
}

function unseenText(unseen: readonly Exit[]): string[] {
  if (unseen.length === EXITS.length) return ['None has been seen yet, and any may be useless.'];
  return unseen.length > 0 ? [`Not seen yet: ${unseen.map((exit) => EXIT_NAMES[exit]).join(', ')}.`] : [];
}

function secretsText({ cards, look, position }: View): string[] {
  const seen =
    look && !position.exits.heliport.card
      ? [`Only you have seen the Heliport card: ${EXIT_CARDS[look].name}.`]
      : [];
  return [...(cards.length > 0 ? [`In secret you hold ${cardsText(cards)}.`] : []), ...seen];
}

function dangerText({ cards, position }: View): string[] {
  const mark = nextMark(position);
  const exposed = cards.includes('infected') && !cards.includes('clean');
  if (!mark || !exposed || position.question || position.mission === 'keep-running') return [];
  return [`**You become a zombie in round ${mark.round}**, unless you escape or get a clean card first.`];
}

const OUT_OF_PLAY = {
  fled: 'You have fled the city. Keep your cards to yourself until the end.',
  dead: 'You are dead, and out of the game.',
  risen: 'You are dead. Your body walks on without you.',
};

export function prompt(view: View, names: Names): string {
  const { position, me } = view;
  const player = ownFigure(view);
  if (!player) {
    const picking = me !== null && position.picks[me] === null;
    const warning =
      picking && wantsPilot(position)
        ? ' Only the Pilot can fly the helicopter, and nobody has picked the Pilot yet.'
        : '';
    return `${picking ? '**Pick your character.** First come, first served.' : picksText(position, names)}${warning}`;
  }
  const ask = askText(view, player, names) ?? [];
  const { status, cell } = player;
  if (status !== 'living' && status !== 'zombie') return [ask, OUT_OF_PLAY[status]].flat().join('\n');
  const { name, health } = CHARACTERS[player.character];
  const stand = `${status === 'zombie' ? 'Zombie ' : ''}${name} at ${grid.name(cell)}, ${placeName(cell)}. Health ${player.health}/${health}. Using ${weaponText(player)}.`;
  if (status === 'zombie')
    return [
      ask,
      stand,
      'You win if an infected player escapes, or if nobody does. But if the last exit closes with nobody out, you lose too.',
    ]
      .flat()
      .join('\n');
  return [
    ask,
    stand,
    `Zombies near: ${zombiesNear(position, cell, 3)}.`,
    position.question
      ? []
      : [exitsText(position, player), specialText(position, names) ?? [], clockText(position)].flat(),
    secretsText(view),
    dangerText(view),
  ]
    .flat()
    .join('\n');
}

function cardMeaning({ cards, position }: View): string {
  if (position.mission === 'keep-running')
    return 'One card is shown at each marked round, clean ones first. Be out before the infected one is all you have.';
  return cards.includes('infected')
    ? '**You are infected.** Escape, and you still win. Each card check makes you show and discard one card: show an infected one and you become a zombie. You may also become one by choice, on your turn.'
    : '**You are not infected.** Nobody else can be sure of that. You win by escaping, so long as no infected player does.';
}

export function hand(view: View): string {
  const player = ownFigure(view);
  if (!player) return 'You get your character sheet once everyone has picked.';
  const { name, health, pack, skill } = CHARACTERS[player.character];
  return [
    `**${name}**: health ${player.health}/${health}, stamina ${staminaOf(view.position, player)}. ${skill}.`,
    isInPlay(player) ? `Using ${weaponText(player)}.` : [],
    `Pack (${pack.width} by ${pack.height}): ${itemsText(player.pack)}.`,
    secretsText(view),
    player.status === 'living' && view.cards.length > 0 ? cardMeaning(view) : [],
  ]
    .flat()
    .join('\n');
}

export function dm(view: View, events: readonly Event[]): string {
  const lines = events.flatMap((event) => {
    if (event.kind === 'card-seen')
      return `You take ${counted(event.cards.length, 'Infection card')}: ${event.cards.join(', ')}.`;
    if (event.kind !== 'heliport-seen') return [];
    return `You get a look at the Heliport card: **${EXIT_CARDS[event.card].name}**. Tell the others whatever you like.`;
  });
  const living = ownFigure(view)?.status === 'living';
  if (living && events.some(({ kind }) => kind === 'card-seen')) lines.push(cardMeaning(view));
  return lines.join('\n');
}
