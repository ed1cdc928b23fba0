import type { Message, Offer, Parameter, Referee, Seat, Verb } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import { nameOf } from '../../names.ts';
import type { Human, Position, State } from '../../state.ts';
import type { View } from '../../view.ts';
import { figureInHand, figuresOf, hasMoreToDo, humanCalled, isConscious, isOverloaded } from '../figures.ts';
import { whoParameter } from '../parameters.ts';
import { afterHumanMove } from '../turns.ts';
import type { Pack } from '../../pack/index.ts';

export type PlagueVerb<Choice = unknown> = Verb<State, View, Event, Choice>;

export interface Deed<Target> {
  readonly human: Human;
  readonly target: Target;
}

export type HumanVerb<Target> = PlagueVerb<Deed<Target>>;

/** Added to the ranks of every human but the one in hand. */
export const OUT_OF_HAND = 100;

/** Something that one human does. `action` makes a verb of it, whose first word names the human. */
export interface Action<Target> {
  readonly name: string;
  readonly title: Message;
  readonly summary: Message;
  readonly parameters?: readonly Parameter[];
  /** It may cost nothing, so `targets` checks the cost itself. */
  readonly mayBeFree?: boolean;
  /** It is a way to part with a second weapon. */
  readonly unloads?: boolean;
  /** Its label says whose action it is. */
  readonly labelNamesHuman?: boolean;
  targets(position: Position, human: Human): readonly Target[];
  argsOf?(target: Target): readonly string[];
  offer(view: View, human: Human, target: Target): Offer;
  apply(state: State, human: Human, target: Target, referee: Referee<Event>): void;
  /** Called once the human is known to be this player's, awake and able to act. */
  refuse(view: View, human: Human, args: readonly string[]): Message;
}

/** The targets of an action that needs none. */
export function when(legal: boolean): readonly null[] {
  return legal ? [null] : [];
}

export function costText(actions: number): string {
  return t('cost', { actions });
}

export function isHumansTurn(pack: Pack, position: Position, seat: Seat): boolean {
  return (
    position.side === 'humans' &&
    position.humans.some((human) => human.seat === seat && hasMoreToDo(pack, human))
  );
}

type Leeway = Pick<Action<unknown>, 'unloads' | 'mayBeFree'>;

function hindrance(
  pack: Pack,
  human: Human,
  { unloads, mayBeFree }: Leeway,
): 'down' | 'slipped' | 'overloaded' | 'spent' | undefined {
  if (!isConscious(human)) return 'down';
  if (human.slipped) return 'slipped';
  if (!unloads && isOverloaded(pack, human)) return 'overloaded';
  return human.actions === 0 && !mayBeFree ? 'spent' : undefined;
}

/** Why the viewer cannot act with this human at all, if they cannot. */
export function hindranceTo(pack: Pack, view: View, human: Human, leeway: Leeway = {}): Message | undefined {
  if (view.viewer === view.zombieSeat) return message('refuse-humans-only');
  const who = nameOf(pack, human);
  if (human.seat !== view.viewer)
    return message('refuse-not-yours', {
      who,
      yours: { and: figuresOf(view, view.viewer).map((human) => nameOf(pack, human)) },
    });
  switch (hindrance(pack, human, leeway)) {
    case 'down':
      return message(human.where === 'dead' ? 'refuse-dead' : 'refuse-unconscious', { who });
    case 'slipped':
      return message('refuse-slipped', { who });
    case 'overloaded':
      return message('refuse-two-weapons', { who });
    case 'spent':
      return message('refuse-no-actions', { who });
    case undefined:
      return undefined;
  }
}

export function action<Target>(pack: Pack, rule: Action<Target>): HumanVerb<Target> {
  const parameters = [whoParameter(pack), ...(rule.parameters ?? [])];

  return {
    name: rule.name,
    title: rule.title,
    summary: rule.summary,
    parameters,
    choices({ position }, seat) {
      if (!isHumansTurn(pack, position, seat)) return [];
      const choices = [];
      for (const human of position.humans) {
        if (human.seat !== seat || hindrance(pack, human, rule)) continue;
        for (const target of rule.targets(position, human)) choices.push({ human, target });
      }
      return choices;
    },
    argsOf: ({ human, target }) => (rule.argsOf ? [human.id, ...rule.argsOf(target)] : [human.id]),
    offer(view, { human, target }) {
      const offer = rule.offer(view, human, target);
      if (figureInHand(pack, view, view.viewer)?.id === human.id) return { group: t('list-other'), ...offer };
      const who = nameOf(pack, human);
      const label = rule.labelNamesHuman ? offer.label : t('offer-by', { who, label: offer.label });
      // Each of the player's other humans has one list. One with no actions left is not worth a list.
      const group = human.actions > 0 ? t('list-play', { who }) : t('list-other');
      return { ...offer, label, group, ...(offer.rank !== undefined && { rank: OUT_OF_HAND + offer.rank }) };
    },
    apply(state, seat, { human, target }, referee) {
      rule.apply(state, human, target, referee);
      afterHumanMove(pack, state.position, seat, referee);
    },
    refuse(view, [first, ...args]) {
      if (view.viewer === view.zombieSeat) return message('refuse-humans-only');
      const mine = figuresOf(view, view.viewer);
      const human = humanCalled(view, first);
      const yours = { and: mine.map((human) => nameOf(pack, human)) };
      if (!human) {
        const form = [rule.name, ...parameters.map(({ name }) => name.toUpperCase())].join(' ');
        return message('refuse-no-human', { form, yours });
      }
      const hindered = hindranceTo(pack, view, human, rule);
      if (hindered) return hindered;
      return args.length > 0 && !rule.argsOf && rule.targets(view, human).length > 0
        ? message('refuse-extra-words', { move: `${rule.name} ${human.id}` })
        : rule.refuse(view, human, args);
    },
  };
}

/** Why a human cannot search or fight with both hands, if they cannot. */
export function handsFull(pack: Pack, human: Human): Message | undefined {
  return human.carrying
    ? message('refuse-carrying', { who: nameOf(pack, human), other: nameOf(pack, human.carrying) })
    : undefined;
}

export function inTheCar(pack: Pack, human: Human): Message | undefined {
  return human.where === 'car' ? message('refuse-in-car', { who: nameOf(pack, human) }) : undefined;
}

export function isUnhindered({ where, carrying }: Human): boolean {
  return where === 'ground' && carrying === null;
}
