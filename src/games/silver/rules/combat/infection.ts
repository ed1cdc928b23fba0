import { at, percent, removeOne, type Referee } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Infection, Player, Position, State } from '../../state.ts';
import { livingPlayers, playerOf } from '../figures.ts';
import { neighboursOf } from '../gear/gifts.ts';
import { livingActor, refusal, spend, type Rule } from '../stamina.ts';
import { hasFever } from '../traits.ts';
import { armsOf, hitChance } from './weapons.ts';
import { afterBite, BITE_HITS, bitesInfect, handOf, loseEscort, receiveCards, tumbleOut } from './wounds.ts';
import type { Pack } from '../../pack/index.ts';

function becomeZombie(
  pack: Pack,
  state: State,
  player: Player,
  willing: boolean,
  referee: Referee<Event>,
): void {
  player.status = 'zombie';
  state.turned.push(player.seat);
  loseEscort(pack, state, player);
  referee.tell({ kind: 'turned', seat: player.seat, cell: player.cell, willing });
}

export function canTurn(pack: Pack, state: State, seat: number): boolean {
  return !hasFever(pack, state.position) && handOf(state, seat).includes('infected');
}

export function turnWithCard(pack: Pack, state: State, player: Player, referee: Referee<Event>): void {
  referee.chance.reveal('infected', 'all');
  removeOne(handOf(state, player.seat), 'infected');
  state.discards.infection.push('infected');
  player.cards -= 1;
  becomeZombie(pack, state, player, true, referee);
}

function pickCard(state: State, seat: number, card: Infection): void {
  removeOne(handOf(state, seat), card);
  at(state.picked, seat).push(card);
}

function turnOverPicks(pack: Pack, state: State, referee: Referee<Event>): void {
  const { position } = state;
  const shown = state.picked.flatMap((picked, seat) => picked.splice(0).map((card) => ({ seat, card })));
  referee.chance.reveal(shown, 'all');
  referee.tell({ kind: 'cards-shown', shown });
  for (const { seat, card } of shown) {
    const player = playerOf(position, seat);
    player.cards -= 1;
    state.discards.infection.push(card);
    if (card === 'clean') continue;
    if (hasFever(pack, position)) position.ending = 'fever';
    else {
      becomeZombie(pack, state, player, false, referee);
      tumbleOut(pack, position, player);
    }
  }
}

/** Everyone who holds a card is asked, whatever they hold, so that being asked tells nothing. */
export function callForCards(pack: Pack, state: State, referee: Referee<Event>): void {
  const { position } = state;
  const seats = livingPlayers(position).flatMap(({ seat, cards }) => (cards > 0 ? [seat] : []));
  if (seats.length === 0) return;
  if (position.players.length === 1) {
    pickCard(state, 0, handOf(state, 0).includes('clean') ? 'clean' : 'infected');
    turnOverPicks(pack, state, referee);
    return;
  }
  position.question = { kind: 'show', seats };
  referee.tell({ kind: 'cards-called', seats: [...seats] });
}

export function show(pack: Pack): Rule<Infection> {
  return {
    name: 'show',
    title: message('verb-show'),
    summary: message('verb-show.summary'),
    parameters: [{ name: 'card', summary: message('verb-show.card') }],
    choices(state, seat) {
      const { question } = state.position;
      if (question?.kind !== 'show' || !question.seats.includes(seat)) return [];
      return (['clean', 'infected'] as const).filter((card) => handOf(state, seat).includes(card));
    },
    argsOf: (card) => [card],
    offer: ({ cards }, card) =>
      card === 'clean'
        ? { label: t('offer-show-clean'), detail: t('offer-show-clean-cost'), rank: 0 }
        : {
            label: t('offer-show-infected'),
            detail: t('offer-show-infected-cost'),
            rank: 1,
            ...(cards.includes('clean') && {
              confirm: t('offer-show-infected-warning'),
            }),
          },
    apply(state, seat, card, referee) {
      const { question } = state.position;
      if (question?.kind !== 'show') return;
      pickCard(state, seat, card);
      removeOne(question.seats, seat);
      if (question.seats.length > 0) return;
      state.position.question = null;
      turnOverPicks(pack, state, referee);
      // Everyone hears the result at once, even if the last to pick is also the next to play.
      referee.endTurn();
    },
    refuse: ({ position }) =>
      position.question?.kind === 'show' ? message('show-not-held') : message('show-not-asked'),
  };
}

function firstBite(pack: Pack, state: State, player: Player, victim: Player, referee: Referee<Event>): void {
  const { seat } = player;
  const roll = referee.chance.roll('bite', 6, 'all');
  const hit = roll >= BITE_HITS;
  const target = { kind: 'player', id: victim.seat, cell: victim.cell } as const;
  referee.tell({
    kind: 'attacked',
    seat,
    from: player.cell,
    target,
    weapon: 'teeth',
    rolls: [roll],
    hit,
    ammoSpent: 0,
  });
  if (!hit) return;
  victim.health -= 1;
  if (bitesInfect(state.position)) {
    const cards = handOf(state, seat).splice(0);
    referee.chance.reveal(cards, [victim.seat]);
    player.cards = 0;
    receiveCards(state, victim, cards, seat, referee);
  }
  afterBite(pack, state, victim, roll, referee);
}

/** Asked before turning, which spends one card and leaves one player fewer alive. */
function passesCards(position: Position, cards: readonly Infection[]): boolean {
  return cards.length > 1 && livingPlayers(position).length > 2;
}

export function turn(pack: Pack): Rule<Player | null> {
  return {
    name: 'turn',
    title: message('verb-turn'),
    summary: message('verb-turn.summary'),
    parameters: [{ name: 'bite', summary: message('verb-turn.bite'), optional: true }],
    choices(state, seat) {
      const { position } = state;
      const player = livingActor(position, seat, 1);
      return player && canTurn(pack, state, seat) ? [null, ...neighboursOf(pack, position, player)] : [];
    },
    argsOf: (victim) => (victim ? [victim.character] : []),
    offer: ({ position, cards }, victim, names) => ({
      label: victim ? t('offer-bite', { who: names(victim.seat) }) : t('offer-turn'),
      detail: victim
        ? t('offer-bite-cost', {
            odds: percent(hitChance(armsOf(pack, { ...victim, status: 'zombie' }))),
            passes: passesCards(position, cards),
          })
        : t('offer-turn-cost'),
      confirm: t('offer-turn-warning'),
    }),
    apply(state, seat, victim, referee) {
      const player = playerOf(state.position, seat);
      spend(state.position, 1);
      turnWithCard(pack, state, player, referee);
      if (victim) firstBite(pack, state, player, victim, referee);
      tumbleOut(pack, state.position, player);
    },
    refuse: (view) =>
      refusal(view, { cost: 1 }, () => {
        if (hasFever(pack, view.position)) return message('turn-not-in-mission');
        return view.cards.includes('infected') ? message('turn-no-victim') : message('turn-not-infected');
      }),
  };
}
