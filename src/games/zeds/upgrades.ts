import { z } from 'zod';
import type { Event } from './events.ts';
import type { OptionId } from './pack/effects.ts';

/** The words that version 1 stored for a card's options. They stay as they are, whatever the catalogue says. */
const OPTIONS = new Map<string, OptionId>(
  Object.entries({
    Technician: 'technician',
    Vaccinator: 'vaccinator',
    Paramedic: 'paramedic',
    Gatherer: 'gatherer',
    Volunteer: 'volunteer',
    Rest: 'rest',
    Patrol: 'patrol',
    'Buy bullets': 'buy-bullets',
    'Buy food': 'buy-food',
    'Send him off': 'send-him-off',
    Enforce: 'enforce',
    Relent: 'relent',
    'Nobody else': 'nobody-else',
  } as const),
);

function optionId(label: unknown): OptionId {
  const id = OPTIONS.get(String(label));
  if (!id) throw new RangeError(`Version 1 had no option "${String(label)}"`);
  return id;
}

const oldState = z.looseObject({ table: z.looseObject({ watch: z.number(), ordered: z.boolean() }) });

export function upgradeState(stored: unknown): unknown {
  const {
    table: { watch, ordered, ...rest },
    ...decks
  } = oldState.parse(stored);
  return { position: { ...rest, handovers: watch, decided: ordered }, ...decks };
}

const anyKind = z.looseObject({ kind: z.string() });
type AnyKind = z.infer<typeof anyKind>;

const oldBranches = z.array(z.object({ label: z.string(), effects: z.unknown() }));

function upgradePick(pick: AnyKind): AnyKind {
  return pick.kind === 'option' ? { kind: 'option', id: optionId(pick.label) } : pick;
}

/** No card of version 1 has a choice inside another effect. */
function upgradeEffect(effect: AnyKind): AnyKind {
  if (effect.kind !== 'choose') return effect;
  const branches = oldBranches
    .parse(effect.branches)
    .map(({ label, effects }) => ({ id: optionId(label), effects }));
  return { kind: 'choose', branches };
}

function reshape(event: AnyKind): unknown {
  if (event.kind === 'skipped') return { ...event, effect: upgradeEffect(anyKind.parse(event.effect)) };
  if (event.kind !== 'order') return event;
  const done = anyKind.parse(event.order);
  return done.kind === 'chose'
    ? { ...done, pick: upgradePick(anyKind.parse(done.pick)) }
    : { kind: 'action', action: done };
}

/** Gives exactly the event that the same move makes today, which is how an old export is verified. */
export function upgradeEvent(stored: unknown, version: number): Event {
  // Events have no schema: what is stored was written by this game, and is trusted as it is in any version.
  return (version < 2 ? reshape(anyKind.parse(stored)) : stored) as Event;
}
