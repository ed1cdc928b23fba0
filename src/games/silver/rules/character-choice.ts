import { at, type Referee } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import { CHARACTER_IDS, CHARACTERS, GEEK_CARDS, type CharacterId } from '../components/characters.ts';
import { city, landmarkBuilding } from '../components/city.ts';
import type { Landmark } from '../components/map.ts';
import { MISSIONS } from '../components/missions.ts';
import type { Event } from '../events.ts';
import { message, t } from '../locales/index.ts';
import type { Player, Position, State } from '../state.ts';
import { characterName, typedList } from '../wording/names.ts';
import { drawInfection, handOf } from './combat/wounds.ts';
import { stow } from './gear/backpack.ts';
import { rummage, takeFromStock } from './gear/looting.ts';
import { isOpenExit, needsPilot } from './movement/exits.ts';
import { everyoneLooks } from './movement/exploration.ts';
import { baseStamina, beginRound } from './rounds/turns.ts';
import type { Rule } from './stamina.ts';

function freeCharacters({ mission, picks }: Position): CharacterId[] {
  return (MISSIONS[mission].cast ?? CHARACTER_IDS).filter((character) => !picks.includes(character));
}

export function wantsPilot(position: Position): boolean {
  return (
    needsPilot(position) &&
    position.exits.heliport.card !== 'no-helicopter' &&
    !position.picks.includes('pilot')
  );
}

export function isLastChanceOfPilot(position: Position): boolean {
  return wantsPilot(position) && position.picks.filter((pick) => pick === null).length === 1;
}

/** A building that players start in is open, with no barricades and no Indoor card. */
function startInside(position: Position, landmark: Landmark): readonly Cell[] {
  const { id, doors, cells } = landmarkBuilding(landmark);
  Object.assign(at(position.buildings, id), { checked: true, explored: true });
  for (const door of doors) at(position.doors, door.id).open = true;
  const { inside } = at(doors, doors.length - 1);
  return cells.toSorted((a, b) => Math.abs(a - inside) - Math.abs(b - inside));
}

/** For the slowest character first. */
function startingCells(position: Position): readonly Cell[] {
  if (position.mission === 'vip') {
    startInside(position, 'hospital');
    return position.picks.flatMap(() => city.exits.heliport);
  }
  if (position.mission !== 'freedom') return city.starts;
  return (['hospital', 'hardware'] as const).flatMap((landmark) =>
    startInside(position, landmark).slice(0, 2),
  );
}

function equipForStart(state: State, player: Player, referee: Referee<Event>): void {
  const { position } = state;
  const { character } = player;
  const gear = takeFromStock(position, [
    ...CHARACTERS[character].gear,
    ...(MISSIONS[position.mission].gear?.[character] ?? []),
  ]);
  for (let drawn = 0; character === 'geek' && drawn < GEEK_CARDS; drawn++) {
    gear.push(...rummage(state, player, undefined, referee));
  }
  for (const item of gear) if (!stow(player, item)) position.stock[item] += 1;
}

function startGame(state: State, cast: readonly CharacterId[], referee: Referee<Event>): void {
  const { position } = state;
  const cells = startingCells(position);
  const slowestFirst = cast.toSorted((a, b) => CHARACTERS[a].stamina - CHARACTERS[b].stamina);
  position.players = cast.map((character, seat) => ({
    seat,
    character,
    status: 'living',
    cell: at(cells, slowestFirst.indexOf(character)),
    trail: [],
    health: CHARACTERS[character].health,
    hand: null,
    pack: [],
    cards: handOf(state, seat).length,
    escape: null,
  }));
  referee.tell({
    kind: 'started',
    first: position.first,
    grounded: wantsPilot(position) && !isOpenExit(position, 'heliport'),
  });
  for (const player of position.players) {
    equipForStart(state, player, referee);
    if (position.mission === 'watch-your-back') drawInfection(state, player, 2, referee);
  }
  everyoneLooks(state, referee);
  beginRound(position);
  referee.endTurn();
}

function assign(state: State, seat: number, character: CharacterId, referee: Referee<Event>): void {
  const { position } = state;
  position.picks[seat] = character;
  referee.tell({ kind: 'picked', seat, character });
  const next = position.picks.indexOf(null);
  const [only, ...others] = freeCharacters(position);
  if (next < 0)
    startGame(
      state,
      position.picks.flatMap((pick) => pick ?? []),
      referee,
    );
  else if (only && others.length === 0) assign(state, next, only, referee);
}

export const pick: Rule<CharacterId> = {
  name: 'pick',
  title: message('verb-pick'),
  summary: message('verb-pick.summary'),
  parameters: [{ name: 'character', summary: message('verb-pick.character') }],
  choices: ({ position }, seat) => (position.picks[seat] === null ? freeCharacters(position) : []),
  argsOf: (character) => [character],
  offer({ position }, character) {
    const { health } = CHARACTERS[character];
    return {
      label: characterName(character),
      detail: t('offer-pick', {
        health,
        stamina: baseStamina(position, character),
        skill: t(`character-${character}.pitch`),
      }),
      rank: CHARACTER_IDS.indexOf(character),
    };
  },
  apply: assign,
  refuse: ({ position }) =>
    position.players.length > 0
      ? message('pick-over')
      : message('pick-not-free', { free: typedList(freeCharacters(position)) }),
};
