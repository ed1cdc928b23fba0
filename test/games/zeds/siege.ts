import { expect } from 'vitest';
import { pileOf } from '../../../src/engine/index.ts';
import { heardBy, createReferee, seatNumbers } from '../../../src/engine/play.ts';
import { COUNTERS } from '../../../src/games/zeds/components/counters.ts';
import { HERO_IDS } from '../../../src/games/zeds/components/heroes.ts';
import type { Event } from '../../../src/games/zeds/events.ts';
import { zeds } from '../../../src/games/zeds/index.ts';
import { carryOn } from '../../../src/games/zeds/rules/agenda.ts';
import { effectsOf } from '../../../src/games/zeds/rules/effects.ts';
import { next, playOf } from '../../../src/games/zeds/rules/play.ts';
import type { Foe, Folk, Step, Table, Unit } from '../../../src/games/zeds/state.ts';
import { position, scriptedDice } from '../../support/position.ts';

export interface Scene extends Partial<Omit<Table, 'units' | 'foes' | 'folk'>> {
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
  const game = position(zeds);
  const { table } = game.state;
  table.units = entries(units).map(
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
  table.cup.push(...table.foes.map(({ id }) => id));
  table.foes = entries(foes).map(
    ([id, at, ...more]) =>
      ({ id, at, hits: hitsIn(more), traits: more.filter((word) => word.length > 1) }) as Foe,
  );
  table.cup = table.cup.filter((id) => !table.foes.some((foe) => foe.id === id));
  table.folk = entries(folk).map(([id, at, home]) => ({ id, at, fleeing: !home, moved: false }) as Folk);
  table.reserve = HERO_IDS.filter((id) => !table.units.some((unit) => unit.id === id));
  table.agenda = [{ kind: 'turn' }, { kind: 'dusk' }, { kind: 'actions' }];
  Object.assign(table, { events: ['pantry'], actions: 3, supplies: 5, ammo: 5 }, structuredClone(rest));
  game.state.eventDeck = pileOf(deck);
  game.state.fateDeck = pileOf(fate);

  let events: Event[] = [];
  const scene = {
    game,
    get table() {
      return game.state.table;
    },
    play(text: string, dice: number[] = []) {
      events = heardBy(0, game.play(0, text, dice).events);
      return scene;
    },
    /** Slips steps in ahead of the Action Phase, and plays on to the next decision. */
    run(steps: Step[], dice: number[] = []) {
      const random = scriptedDice(dice);
      const { referee, effects } = createReferee<Event>(random);
      next(scene.table, ...steps);
      carryOn(playOf(game.state, referee));
      expect(random.left, 'scripted dice left unrolled').toEqual([]);
      events = heardBy(0, effects.events);
      return scene;
    },
    /** One phase of an Event card, without the card's own rule. */
    phase(card: string, phase: 'refugees' | 'outbreak' | 'supplies' | 'zeds', dice: number[] = []) {
      scene.table.events.push(card);
      return scene.run([{ kind: 'phase', phase }], dice);
    },
    /** An Event card's own rule, without its phases. */
    event: (card: string, dice: number[] = []) => scene.run(effectsOf(card, null), dice),
    march: (road: 'forest' | 'mountain' | 'highway' | 'suburbs', dice: number[] = []) =>
      scene.run([{ kind: 'march', roads: [road] }], dice),

    /** Where a counter is, in the form that a scene uses; `gone` once it has left the map. */
    where(id: string) {
      const piece = [...scene.table.units, ...scene.table.foes].find((each) => each.id === id);
      if (!piece) return 'gone';
      return [
        piece.at,
        ...(piece.hits > 0 ? [piece.hits] : []),
        ...('traits' in piece ? piece.traits : []),
      ].join(' ');
    },
    zedsAt: (at: string) =>
      scene.table.foes.filter((foe) => foe.at === at && COUNTERS[foe.id].steps === 6).length,
    folk: () => scene.table.folk.map(({ at, fleeing }) => (fleeing ? at : `${at} home`)),
    moves: (verb = '') => game.moves(0).filter((text) => text.startsWith(verb)),
    refusal: (text: string) => game.refusal(0, text),
    offer: (text: string) => game.offers(0).find((offer) => offer.text === text),
    question: () => game.waiting()[0]?.question,
    fights: () => events.filter((event) => event.kind === 'melee'),
    story: () => events.map((event) => zeds.wording.narrate(event, seatNumbers)).join('\n'),
  };
  return scene;
}

export type Siege = ReturnType<typeof siege>;
