import { expect } from 'vitest';
import { pileOf } from '../../../src/engine/index.ts';
import { heardBy, createReferee, seatNumbers } from '../../../src/engine/play.ts';
import type { Event } from '../../../src/games/zeds/events.ts';
import { carryOn } from '../../../src/games/zeds/rules/turn/agenda.ts';
import { effectsOf } from '../../../src/games/zeds/rules/cards/effects.ts';
import { next, playOf } from '../../../src/games/zeds/rules/play.ts';
import type { Foe, Folk, Step, Position, Unit } from '../../../src/games/zeds/state.ts';
import { position, scriptedDice } from '../../support/position.ts';
import { pack, zeds } from './packs.ts';

export interface Scene extends Partial<Omit<Position, 'units' | 'foes' | 'folk'>> {
  /** "hunt f2, farmers h6 1 home": id, space, hits, and `home` for Civilians not yet released. */
  units?: string;
  /** "nurses f3 2 smart": id, space, hits and traits. */
  foes?: string;
  /** "h6 h3, f5 f5 home": village, space, and `home` for Villagers. */
  folk?: string;
  /** The tops of the decks, in order. */
  fate?: string[];
  deck?: string[];
}

const entries = (text: string) =>
  text
    .split(', ')
    .filter(Boolean)
    .map((entry) => entry.split(' '));
const hitsIn = (words: string[]) => Number(words.find((word) => /^\d$/.test(word)) ?? 0);

/** An Action Phase on an empty map, with 3 Actions, 5 Supplies and 5 Ammo, and then whatever the scene adds. */
export function siege({
  units = '',
  foes = '',
  folk = '',
  fate = [],
  deck = ['pantry'],
  ...rest
}: Scene = {}) {
  const match = position(zeds);
  const start = match.state.position;
  start.units = entries(units).map(
    ([id, at, ...more]) =>
      ({
        id,
        at,
        hits: hitsIn(more),
        released: !more.includes('home'),
        moved: false,
        restoring: false,
      }) as Unit,
  );
  start.cup.push(...start.foes.map(({ id }) => id));
  start.foes = entries(foes).map(
    ([id, at, ...more]) =>
      ({ id, at, hits: hitsIn(more), traits: more.filter((word) => word.length > 1) }) as Foe,
  );
  start.cup = start.cup.filter((id) => !start.foes.some((foe) => foe.id === id));
  start.folk = entries(folk).map(([id, at, home]) => ({ id, at, fleeing: !home, moved: false }) as Folk);
  start.reserve = pack.heroIds.filter((id) => !start.units.some((unit) => unit.id === id));
  start.agenda = [{ kind: 'turn' }, { kind: 'dusk' }, { kind: 'actions' }];
  Object.assign(start, { events: ['pantry'], actions: 3, supplies: 5, ammo: 5 }, structuredClone(rest));
  match.state.eventDeck = pileOf(deck);
  match.state.fateDeck = pileOf(fate);

  let events: Event[] = [];
  const scene = {
    match,
    get position() {
      return match.state.position;
    },
    play(text: string, dice: number[] = []) {
      events = heardBy(0, match.play(0, text, dice).events);
      return scene;
    },
    /** Slips steps in ahead of the Action Phase, and plays on to the next decision. */
    run(steps: Step[], dice: number[] = []) {
      const random = scriptedDice(dice);
      const { referee, effects } = createReferee<Event>(random);
      next(scene.position, ...steps);
      carryOn(pack, playOf(match.state, referee));
      expect(random.left, 'scripted dice left unrolled').toEqual([]);
      events = heardBy(0, effects.events);
      return scene;
    },
    /** One phase of an Event card, without the card's own rule. */
    phase(card: string, phase: 'refugees' | 'outbreak' | 'supplies' | 'zeds', dice: number[] = []) {
      scene.position.events.push(card);
      return scene.run([{ kind: 'phase', phase }], dice);
    },
    /** An Event card's own rule, without its phases. */
    event: (card: string, dice: number[] = []) => scene.run(effectsOf(pack, card, null), dice),
    march: (road: 'forest' | 'mountain' | 'highway' | 'suburbs', dice: number[] = []) =>
      scene.run([{ kind: 'march', roads: [road] }], dice),

    /** Where a counter is, in the form that a scene uses; `gone` once it has left the map. */
    where(id: string) {
      const piece = [...scene.position.units, ...scene.position.foes].find((each) => each.id === id);
      if (!piece) return 'gone';
      return [
        piece.at,
        ...(piece.hits > 0 ? [piece.hits] : []),
        ...('traits' in piece ? piece.traits : []),
      ].join(' ');
    },
    zedsAt: (at: string) =>
      scene.position.foes.filter((foe) => foe.at === at && pack.zedIds.includes(foe.id)).length,
    folk: () => scene.position.folk.map(({ at, fleeing }) => (fleeing ? at : `${at} home`)),
    moves: (verb = '') => match.moves(0).filter((text) => text.startsWith(verb)),
    refused: (text: string) => match.refused(0, text),
    offer: (text: string) => match.offers(0).find((offer) => offer.text === text),
    question: () => match.waiting()[0]?.question,
    events: () => events,
    kinds: () => events.map(({ kind }) => kind),
    notices: () => events.flatMap((event) => (event.kind === 'notice' ? [event.news] : [])),
    fights: () => events.filter((event) => event.kind === 'melee'),
    /** For tests of wording alone. */
    story: () => events.map((event) => zeds.wording.narrate(event, seatNumbers)).join('\n'),
  };
  return scene;
}

export type Siege = ReturnType<typeof siege>;
