import type { Referee } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { message, t } from '../locales/index.ts';
import type { CharacterId } from '../pack/index.ts';
import type { Position, State } from '../state.ts';
import { characterName, typedList } from '../wording/names.ts';
import { pitchOf } from '../wording/skills.ts';
import { needsPilot } from './movement/exits.ts';
import { seatsAt } from './movement/ground.ts';
import { startGame } from './opening.ts';
import { baseStamina } from './rounds/turns.ts';
import type { Rule } from './stamina.ts';
import { castOf } from './traits.ts';
import type { Pack } from '../pack/index.ts';

function freeCharacters(pack: Pack, position: Position): CharacterId[] {
  return castOf(pack, position).filter((character) => !position.picks.includes(character));
}

export function wantsPilot(pack: Pack, position: Position): boolean {
  const grounded = position.exits.heliport.card !== null && seatsAt(pack, position, 'heliport') === 0;
  return needsPilot(pack, position) && !grounded && !position.picks.includes(pack.pilot);
}

export function isLastChanceOfPilot(pack: Pack, position: Position): boolean {
  return wantsPilot(pack, position) && position.picks.filter((pick) => pick === null).length === 1;
}

function assign(
  pack: Pack,
  state: State,
  seat: number,
  character: CharacterId,
  referee: Referee<Event>,
): void {
  const { position } = state;
  position.picks[seat] = character;
  referee.tell({ kind: 'picked', seat, character });
  const next = position.picks.indexOf(null);
  const [only, ...others] = freeCharacters(pack, position);
  if (next < 0) startGame(pack, state, referee);
  else if (only && others.length === 0) assign(pack, state, next, only, referee);
}

export function pick(pack: Pack): Rule<CharacterId> {
  return {
    name: 'pick',
    title: message('verb-pick'),
    summary: message('verb-pick.summary'),
    parameters: [{ name: 'character', summary: pack.characters.ids.join(', ') }],
    choices: ({ position }, seat) => (position.picks[seat] === null ? freeCharacters(pack, position) : []),
    argsOf: (character) => [character],
    offer({ position }, character) {
      const { health } = pack.characters.get(character);
      return {
        label: characterName(pack, character),
        detail: t('offer-pick', {
          health,
          stamina: baseStamina(pack, position, character),
          skill: pitchOf(pack, character),
        }),
        rank: pack.characters.ids.indexOf(character),
      };
    },
    apply: (state, seat, character, referee) => assign(pack, state, seat, character, referee),
    refuse: ({ position }) =>
      position.players.length > 0
        ? message('pick-over')
        : message('pick-not-free', { free: typedList(freeCharacters(pack, position)) }),
  };
}
