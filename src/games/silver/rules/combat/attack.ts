import {
  at,
  percent,
  type Message,
  type Names,
  type Offer,
  type Referee,
  type Seat,
} from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Event, Target } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Door } from '../../pack/index.ts';
import type { Player, Position, State } from '../../state.ts';
import type { View } from '../../view.ts';
import { buildingName, itemName, samples } from '../../wording/names.ts';
import { currentPlayer, isInPlay, playerOf, zombieTag } from '../figures.ts';
import { giveUp } from '../gear/backpack.ts';
import { restock } from '../gear/stock.ts';
import { breakBarricade } from '../movement/barricades.ts';
import { barricadesOn, cellWord, inRange, inSight } from '../movement/ground.ts';
import { RANK, rankIf } from '../ranks.ts';
import { actor, refusal, spend, type Rule } from '../stamina.ts';
import { doorNames } from '../synonyms.ts';
import { ammoOf, armsOf, chanceWithin } from './weapons.ts';
import { afterBite, dieIfSpent, killZombie } from './wounds.ts';
import type { Pack } from '../../pack/index.ts';

const TARGET_BUTTONS = 2;

interface Aim extends Target {
  readonly word: string;
}

/** The cell alone would not do: Z12 is a doorstep, and z12 a zombie. */
export function barricadeTag(pack: Pack, { outside }: Door): string {
  return `door-${cellWord(pack, outside)}`;
}

/** All that this player could attack if it were near enough. */
function everyAim(pack: Pack, position: Position, player: Player): Aim[] {
  const living = player.status === 'living';
  const aims: Aim[] = living
    ? position.zombies.map((zombie) => ({
        kind: 'zombie',
        id: zombie.id,
        cell: zombie.cell,
        word: zombieTag(zombie),
      }))
    : [];
  for (const other of position.players) {
    if (other === player || !(living ? isInPlay(other) : other.status === 'living')) continue;
    aims.push({ kind: 'player', id: other.seat, cell: other.cell, word: other.character });
  }
  for (const door of pack.city.doors) {
    if (barricadesOn(position, door) === 0) continue;
    aims.push({ kind: 'door', id: door.id, cell: door.outside, word: barricadeTag(pack, door) });
  }
  return aims;
}

function reachesDoor(pack: Pack, position: Position, from: Cell, door: Door, range: number): boolean {
  if (door.beside.includes(from)) return true;
  return [door.outside, door.inside].some((side) => inRange(pack, position, from, side, range - 1));
}

/** Nearest first. */
export function targetsOf(
  pack: Pack,
  position: Position,
  player: Player,
  range = armsOf(pack, player).range,
): Aim[] {
  return everyAim(pack, position, player)
    .filter(({ kind, id, cell }) =>
      kind === 'door'
        ? reachesDoor(pack, position, player.cell, at(pack.city.doors, id), range)
        : inRange(pack, position, player.cell, cell, range),
    )
    .sort((a, b) => pack.grid.distance(player.cell, a.cell) - pack.grid.distance(player.cell, b.cell));
}

export function isFoe(position: Position, player: Player, { kind, id }: Target): boolean {
  return kind === 'zombie' || (kind === 'player' && playerOf(position, id).status !== player.status);
}

/** Rolls until one hits, the tries run out or the last ammo goes. */
function strike(
  pack: Pack,
  state: State,
  player: Player,
  { kind, id, cell }: Target,
  tries: number,
  referee: Referee<Event>,
): void {
  const { position } = state;
  const arms = armsOf(pack, player);
  const rolls: number[] = [];
  let ammoSpent = 0;
  let roll = 0;
  while (roll < arms.hit && rolls.length < tries && armsOf(pack, player).weapon === arms.weapon) {
    spend(position, 1);
    rolls.push((roll = referee.chance.roll('attack', arms.sides, 'all')));
    if (roll > arms.dry) continue;
    giveUp(player, pack.ammo);
    restock(position, pack.ammo);
    ammoSpent += 1;
  }
  const hit = roll >= arms.hit;
  const { seat, cell: from } = player;
  referee.tell({
    kind: 'attacked',
    seat,
    from,
    target: { kind, id, cell },
    weapon: arms.weapon,
    rolls,
    hit,
    ammoSpent,
  });
  if (!hit) return;
  if (kind === 'zombie') killZombie(position, id);
  else if (kind === 'door') breakBarricade(pack, state, id, referee);
  else {
    const victim = playerOf(position, id);
    victim.health -= 1;
    if (player.status === 'zombie') afterBite(pack, state, victim, roll, referee);
    else dieIfSpent(pack, state, victim, referee);
  }
}

function aimName(pack: Pack, { kind, id, word }: Aim): Message | string | { seat: Seat } {
  if (kind === 'door')
    return message('target-barricade', { building: buildingName(pack, at(pack.city.doors, id).building) });
  return kind === 'player' ? { seat: id } : word;
}

/** The chance that a move hits: in one try, or if `repeated`, before the stamina is gone. */
export function attackChance(pack: Pack, { turn }: Position, player: Player, repeated: boolean): number {
  return chanceWithin(armsOf(pack, player), repeated ? turn.stamina : 1, ammoOf(pack, player));
}

function offerOf(pack: Pack, { position }: View, aim: Aim, repeated: boolean, names: Names): Offer {
  const player = currentPlayer(position);
  const odds = percent(attackChance(pack, position, player, repeated));
  const foes = targetsOf(pack, position, player).filter((other) => isFoe(position, player, other));
  const place = foes.findIndex(({ word }) => word === aim.word);
  const atDoor = aim.kind === 'door' && at(pack.city.doors, aim.id).beside.includes(player.cell);
  const fellow = aim.kind === 'player' && place < 0;
  const target = aim.kind === 'player' ? names(aim.id) : aimName(pack, aim);
  const leads = repeated === position.turn.stamina > 1;
  return {
    label: atDoor ? t('offer-smash', { repeated }) : t('offer-attack', { repeated, target }),
    detail: t('offer-attack-cost', {
      fellow,
      cell: pack.grid.name(aim.cell),
      repeated,
      odds,
      tries: position.turn.stamina,
    }),
    group: t('verb-attack'),
    ...rankIf(leads && place >= 0 && place < TARGET_BUTTONS, RANK.attack + place),
    ...rankIf(leads && atDoor, RANK.door + 1),
    ...(fellow && { confirm: t('offer-attack-fellow', { who: names(aim.id) }) }),
  };
}

function whyNot(pack: Pack, position: Position, player: Player, word: string): Message {
  const aim = everyAim(pack, position, player).find((aim) => aim.word.replace('-', '') === word);
  if (!aim)
    return player.status === 'zombie'
      ? message('attack-no-prey')
      : message('attack-no-target', samples(pack));
  const { weapon, range } = armsOf(pack, player);
  const target = aimName(pack, aim);
  const distance = pack.grid.distance(player.cell, aim.cell);
  if (distance <= range && !inSight(pack, position, player.cell, aim.cell))
    return message('attack-out-of-sight', { target });
  const miss = {
    target,
    cell: pack.grid.name(aim.cell),
    range,
    behindDoorstep: aim.kind === 'door' && distance === range,
  };
  if (weapon === 'fists' && player.hand)
    return message('attack-no-ammo', {
      ...miss,
      held: itemName(pack, player.hand),
      weapon: message('item-fists'),
      bare: true,
    });
  return message('attack-out-of-range', {
    ...miss,
    weapon: itemName(pack, weapon),
    bare: weapon === 'fists' || weapon === 'teeth',
  });
}

export function attackVerb(pack: Pack, name: 'attack' | 'fight'): Rule<Aim> {
  const repeated = name === 'fight';
  return {
    name,
    title: message(`verb-${name}`),
    summary: message(`verb-${name}.summary`),
    // With 1 stamina a fight is one attack, so it is offered once and can be typed either way.
    aliases: repeated ? [] : ['fight', 'hit', 'shoot'],
    parameters: [{ name: 'target', summary: message('parameter-target', samples(pack)) }],
    choices({ position }, seat) {
      const player = actor(position, seat, repeated ? 2 : 1);
      return player ? targetsOf(pack, position, player) : [];
    },
    argsOf: ({ word }) => [word],
    synonyms: (view) => doorNames(pack, view, (door) => barricadeTag(pack, door)),
    offer: (view, aim, names) => offerOf(pack, view, aim, repeated, names),
    apply(state, seat, aim, referee) {
      strike(
        pack,
        state,
        playerOf(state.position, seat),
        aim,
        repeated ? state.position.turn.stamina : 1,
        referee,
      );
    },
    refuse: (view, args) =>
      refusal(view, { cost: 1, undeadToo: true }, (player) =>
        whyNot(pack, view.position, player, args.join('').replaceAll('-', '')),
      ),
  };
}
