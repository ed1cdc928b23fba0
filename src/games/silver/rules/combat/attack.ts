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
import { city, grid, type Door } from '../../components/city.ts';
import type { Event, Target } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Player, Position, State } from '../../state.ts';
import type { View } from '../../view.ts';
import { buildingName } from '../../wording/names.ts';
import { currentPlayer, isInPlay, playerOf, zombieTag } from '../figures.ts';
import { giveUp } from '../gear/backpack.ts';
import { breakBarricade } from '../movement/barricades.ts';
import { barricadesOn, cellWord, inRange, inSight } from '../movement/ground.ts';
import { RANK, rankIf } from '../ranks.ts';
import { actor, refusal, spend, type Rule } from '../stamina.ts';
import { doorNames } from '../synonyms.ts';
import { ammoOf, armsOf, chanceWithin } from './weapons.ts';
import { afterBite, dieIfSpent, killZombie } from './wounds.ts';

const TARGET_BUTTONS = 2;

interface Aim extends Target {
  readonly word: string;
}

/** The cell alone would not do: Z12 is a doorstep, and z12 a zombie. */
export function barricadeTag({ outside }: Door): string {
  return `door-${cellWord(outside)}`;
}

/** All that this player could attack if it were near enough. */
function everyAim(position: Position, player: Player): Aim[] {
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
  for (const door of city.doors) {
    if (barricadesOn(position, door) === 0) continue;
    aims.push({ kind: 'door', id: door.id, cell: door.outside, word: barricadeTag(door) });
  }
  return aims;
}

function reachesDoor(position: Position, from: Cell, door: Door, range: number): boolean {
  if (door.beside.includes(from)) return true;
  return [door.outside, door.inside].some((side) => inRange(position, from, side, range - 1));
}

/** Nearest first. */
export function targetsOf(position: Position, player: Player, range = armsOf(player).range): Aim[] {
  return everyAim(position, player)
    .filter(({ kind, id, cell }) =>
      kind === 'door'
        ? reachesDoor(position, player.cell, at(city.doors, id), range)
        : inRange(position, player.cell, cell, range),
    )
    .sort((a, b) => grid.distance(player.cell, a.cell) - grid.distance(player.cell, b.cell));
}

export function isFoe(position: Position, player: Player, { kind, id }: Target): boolean {
  return kind === 'zombie' || (kind === 'player' && playerOf(position, id).status !== player.status);
}

/** Rolls until one hits, the tries run out or the last ammo goes. */
function strike(
  state: State,
  player: Player,
  { kind, id, cell }: Target,
  tries: number,
  referee: Referee<Event>,
): void {
  const { position } = state;
  const arms = armsOf(player);
  const rolls: number[] = [];
  let ammoSpent = 0;
  let roll = 0;
  while (roll < arms.hit && rolls.length < tries && armsOf(player).weapon === arms.weapon) {
    spend(position, 1);
    rolls.push((roll = referee.chance.roll('attack', arms.sides, 'all')));
    if (roll > arms.dry) continue;
    giveUp(player, 'ammo');
    position.stock.ammo += 1;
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
  else if (kind === 'door') breakBarricade(state, id, referee);
  else {
    const victim = playerOf(position, id);
    victim.health -= 1;
    if (player.status === 'zombie') afterBite(state, victim, roll, referee);
    else dieIfSpent(state, victim, referee);
  }
}

function aimName({ kind, id, word }: Aim): Message | string | { seat: Seat } {
  if (kind === 'door')
    return message('target-barricade', { building: buildingName(at(city.doors, id).building) });
  return kind === 'player' ? { seat: id } : word;
}

/** The chance that a move hits: in one try, or if `repeated`, before the stamina is gone. */
export function attackChance({ turn }: Position, player: Player, repeated: boolean): number {
  return chanceWithin(armsOf(player), repeated ? turn.stamina : 1, ammoOf(player));
}

function offerOf({ position }: View, aim: Aim, repeated: boolean, names: Names): Offer {
  const player = currentPlayer(position);
  const odds = percent(attackChance(position, player, repeated));
  const foes = targetsOf(position, player).filter((other) => isFoe(position, player, other));
  const place = foes.findIndex(({ word }) => word === aim.word);
  const atDoor = aim.kind === 'door' && at(city.doors, aim.id).beside.includes(player.cell);
  const fellow = aim.kind === 'player' && place < 0;
  const target = aim.kind === 'player' ? names(aim.id) : aimName(aim);
  const leads = repeated === position.turn.stamina > 1;
  return {
    label: atDoor ? t('offer-smash', { repeated }) : t('offer-attack', { repeated, target }),
    detail: t('offer-attack-cost', {
      fellow,
      cell: grid.name(aim.cell),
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

function whyNot(position: Position, player: Player, word: string): Message {
  const aim = everyAim(position, player).find((aim) => aim.word.replace('-', '') === word);
  if (!aim) return message(player.status === 'zombie' ? 'attack-no-prey' : 'attack-no-target');
  const { weapon, range } = armsOf(player);
  const target = aimName(aim);
  const distance = grid.distance(player.cell, aim.cell);
  if (distance <= range && !inSight(position, player.cell, aim.cell))
    return message('attack-out-of-sight', { target });
  const miss = {
    target,
    cell: grid.name(aim.cell),
    range,
    behindDoorstep: aim.kind === 'door' && distance === range,
  };
  if (weapon === 'fists' && player.hand)
    return message('attack-no-ammo', {
      ...miss,
      held: message(`item-${player.hand}`),
      weapon: message('item-fists'),
      bare: true,
    });
  return message('attack-out-of-range', {
    ...miss,
    weapon: message(`item-${weapon}`),
    bare: weapon === 'fists' || weapon === 'teeth',
  });
}

function attackVerb(name: 'attack' | 'fight'): Rule<Aim> {
  const repeated = name === 'fight';
  return {
    name,
    title: message(`verb-${name}`),
    summary: message(`verb-${name}.summary`),
    // With 1 stamina a fight is one attack, so it is offered once and can be typed either way.
    aliases: repeated ? [] : ['fight', 'hit', 'shoot'],
    parameters: [{ name: 'target', summary: message('parameter-target') }],
    choices({ position }, seat) {
      const player = actor(position, seat, repeated ? 2 : 1);
      return player ? targetsOf(position, player) : [];
    },
    argsOf: ({ word }) => [word],
    synonyms: (view) => doorNames(view, barricadeTag),
    offer: (view, aim, names) => offerOf(view, aim, repeated, names),
    apply(state, seat, aim, referee) {
      strike(state, playerOf(state.position, seat), aim, repeated ? state.position.turn.stamina : 1, referee);
    },
    refuse: (view, args) =>
      refusal(view, { cost: 1, undeadToo: true }, (player) =>
        whyNot(view.position, player, args.join('').replaceAll('-', '')),
      ),
  };
}

export const attack = attackVerb('attack');
export const fight = attackVerb('fight');
