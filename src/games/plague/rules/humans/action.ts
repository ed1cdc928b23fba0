import {
  counted,
  listOf,
  type Offer,
  type Parameter,
  type Referee,
  type Seat,
  type Verb,
} from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import type { Human, Position, State } from '../../state.ts';
import type { View } from '../../view.ts';
import {
  figureInHand,
  figuresOf,
  hasMoreToDo,
  humanCalled,
  isConscious,
  isOverloaded,
  nameOf,
} from '../figures.ts';
import { afterHumanMove } from '../turns.ts';

export type PlagueVerb<Choice = unknown> = Verb<State, View, Event, Choice>;

/** Something that one human does. `action` makes a verb of it, whose first word names the human. */
export interface Action<Target> {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly parameters?: readonly Parameter[];
  /** It may cost nothing, so `targets` checks the cost itself. */
  readonly mayBeFree?: boolean;
  /** It is a way to part with a second weapon. */
  readonly unloads?: boolean;
  targets(position: Position, human: Human): readonly Target[];
  argsOf?(target: Target): readonly string[];
  offer(view: View, human: Human, target: Target): Offer;
  apply(state: State, human: Human, target: Target, referee: Referee<Event>): void;
  /** Called once the human is known to be this player's, awake and able to act. */
  refuse(view: View, human: Human, args: readonly string[]): string;
}

/** The list of all but walking. It holds End turn too, since a list's only move would be given a button. */
export const MORE = 'Other actions';

/** The targets of an action that needs none. */
export function when(legal: boolean): readonly null[] {
  return legal ? [null] : [];
}

export function costText(actions: number): string {
  return actions === 0 ? 'Free' : counted(actions, 'action');
}

export function isHumansTurn(position: Position, seat: Seat): boolean {
  return (
    position.side === 'humans' && position.humans.some((human) => human.seat === seat && hasMoreToDo(human))
  );
}

export function action<Target>(rule: Action<Target>): PlagueVerb<{ human: Human; target: Target }> {
  const hindrance = (human: Human): 'down' | 'overloaded' | 'spent' | undefined => {
    if (!isConscious(human)) return 'down';
    if (!rule.unloads && isOverloaded(human)) return 'overloaded';
    return human.actions === 0 && !rule.mayBeFree ? 'spent' : undefined;
  };
  const parameters = [
    { name: 'who', summary: 'The human who acts, such as Ada' },
    ...(rule.parameters ?? []),
  ];

  return {
    name: rule.name,
    title: rule.title,
    summary: rule.summary,
    parameters,
    choices({ position }, seat) {
      if (!isHumansTurn(position, seat)) return [];
      const choices = [];
      for (const human of position.humans) {
        if (human.seat !== seat || hindrance(human)) continue;
        for (const target of rule.targets(position, human)) choices.push({ human, target });
      }
      return choices;
    },
    argsOf: ({ human, target }) => (rule.argsOf ? [human.id, ...rule.argsOf(target)] : [human.id]),
    offer(view, { human, target }) {
      const { rank, ...offer } = rule.offer(view, human, target);
      const inHand = figureInHand(view, view.viewer)?.id === human.id;
      if (inHand) return { group: MORE, ...offer, ...(rank !== undefined && { rank }) };
      // Each of the player's other humans has one list. One with no actions left is not worth a list.
      if (human.actions > 0) return { ...offer, group: `Play ${nameOf(human)}` };
      const named = offer.label.includes(nameOf(human));
      return { ...offer, label: named ? offer.label : `${nameOf(human)}: ${offer.label}`, group: MORE };
    },
    apply(state, seat, { human, target }, referee) {
      rule.apply(state, human, target, referee);
      afterHumanMove(state.position, seat, referee);
    },
    refuse(view, words) {
      const [who, ...args] = words;
      if (view.viewer === view.zombieSeat)
        return 'That is a move for the humans. You command the zombies: try `advance`.';
      const long = view.humans.find(
        (one) => !words.includes(one.id) && words.includes(nameOf(one).toLowerCase()),
      );
      if (long) return `In a typed move, ${nameOf(long)} is \`${long.id}\`.`;
      const mine = figuresOf(view, view.viewer);
      const human = humanCalled(view, who);
      const yours = `You play ${listOf(mine.map(nameOf))}.`;
      if (!human) {
        const form = [rule.name, ...parameters.map(({ name }) => name.toUpperCase())].join(' ');
        return `Say who acts first: \`${form}\`. ${yours}`;
      }
      if (!mine.includes(human)) return `${nameOf(human)} is another player's. ${yours}`;
      switch (hindrance(human)) {
        case 'down':
          return `${nameOf(human)} is ${human.where === 'dead' ? 'dead' : 'unconscious until someone heals them'}.`;
        case 'overloaded':
          return `${nameOf(human)} can keep only one weapon. Drop or give away the other first.`;
        case 'spent':
          return `${nameOf(human)} has no actions left this round.`;
        case undefined:
          return args.length > 0 && !rule.argsOf && rule.targets(view, human).length > 0
            ? `Type just \`${rule.name} ${human.id}\`.`
            : rule.refuse(view, human, args);
      }
    },
  };
}

/** Why a human cannot search or fight with both hands, if they cannot. */
export function handsFull(human: Human): string | undefined {
  return human.carrying
    ? `${nameOf(human)} is carrying ${nameOf(human.carrying)}. Set them down first: it is free.`
    : undefined;
}

export function inTheCar(human: Human): string | undefined {
  return human.where === 'car' ? `${nameOf(human)} is in the car, and must \`leave\` it first.` : undefined;
}

export function isUnhindered({ where, carrying }: Human): boolean {
  return where === 'ground' && carrying === null;
}
