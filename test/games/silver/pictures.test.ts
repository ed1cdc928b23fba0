import { describe, expect, it } from 'vitest';
import { legalMoves } from '../../../src/engine/moves.ts';
import { quickRandom } from '../../../src/engine/random.ts';
import { cardLives, turningPoints } from '../../../src/games/silver/history.ts';
import { optionsOf } from '../../../src/games/silver/pictures/panel/options.ts';
import { encode } from '../../../src/render/encode.ts';
import { position } from '../../support/position.ts';
import { printedBy } from '../../support/printed.ts';
import { grid, pack, panelInput, sheltered, silver } from './city.ts';

const pictures = await silver.pictures();
const NAMES = ['Marta', 'Наташа Ελένη, whose name goes on and on', '山田さくら', '🧟'];
const SCENES = ['board', 'panel', 'hand'] as const;

function input(match, viewer) {
  const seen =
    viewer === 'spectator'
      ? { view: match.view(viewer), events: match.events(), moves: [] }
      : panelInput(match, viewer);
  return { ...seen, names: NAMES };
}

const pixels = (scene, match, viewer) => Buffer.from(pictures[scene](input(match, viewer)).data());

/** The Soldier, alone on Main Street and about to move. */
function soldier() {
  const match = position(silver);
  match.play(0, 'pick soldier');
  match.state.position.players[0].cell = grid.cell('P12');
  return match;
}

const zombie = (id, name) => ({ id, cell: grid.cell(name), from: null, active: 0, stays: false, body: null });

describe('Silver City in pictures', () => {
  it.each(pack.missions.ids)(
    'draws %s from the first pick to the ending, each picture under 500 KB',
    async (variant) => {
      const match = position(silver, {
        variant,
        players: pack.missions.get(variant).players.max,
        options: { length: 'short' },
      });
      const playerRandom = quickRandom(1);
      const events = [];
      const drawn = new Set();
      for (let [wait] = match.waiting(); wait; [wait] = match.waiting()) {
        const { seat, question } = wait;
        if (!drawn.has(question))
          expect(pictures.panel(input(match, seat))).toMatchObject({ width: 1200, height: 750 });
        drawn.add(question);
        const told = match.play(
          seat,
          silver.computer(match.view(seat), legalMoves(silver, match.state, seat), playerRandom).text,
        );
        events.push(...told.events.map(({ event }) => event));
      }
      for (const [scene, tallest] of Object.entries({ board: 1200, hand: 1020, panel: 750, ending: 1300 })) {
        const drawing = pictures[scene]({ ...input(match, 0), ...(scene === 'ending' && { events }) });
        expect(drawing.height).toBeLessThanOrEqual(tallest);
        expect((await encode(drawing)).bytes.length).toBeLessThan(500_000);
      }
    },
  );

  it.each([
    ['living', 'GET OUT'],
    ['fled', 'ESCAPED'],
    ['dead', 'FALLEN'],
  ])('heads the goal of a player who is %s with %s', (status, heading) => {
    const match = soldier();
    const seen = input(match, 0);
    seen.view.position.players[0].status = status;
    const printed = printedBy(() => pictures.panel(seen));
    expect(printed.filter((text) => /GET OUT|ESCAPED|FALLEN/.test(text))).toEqual([heading]);
  });

  it('has a cover with something on it', () => {
    const bytes = Uint8Array.from(pictures.cover().data());
    expect(new Set(new Uint32Array(bytes.buffer)).size).toBeGreaterThan(100);
  });

  it('shows whether a card is infected on its holder’s sheet alone', () => {
    const [clean, infected] = ['clean', 'infected'].map((card) => {
      const match = soldier();
      match.state.hands[0] = [card];
      match.state.position.players[0].cards = 1;
      return SCENES.map((scene) => pixels(scene, match, 0));
    });
    expect(SCENES.filter((_, index) => !clean[index].equals(infected[index]))).toEqual(['hand']);
  });

  it('shows the pilot’s look on the pilot’s sheet alone', () => {
    const match = position(silver);
    match.play(0, 'pick pilot');
    const [empty, waiting] = ['no-helicopter', 'helicopter-2'].map((card) => {
      match.state.look = card;
      return SCENES.map((scene) => pixels(scene, match, 0));
    });
    expect(SCENES.filter((_, index) => !empty[index].equals(waiting[index]))).toEqual(['hand']);
  });

  it('shows every public change on the board', () => {
    const changes = [
      () => {},
      (now) => now.zombies.push(zombie(1, 'N12')),
      (now) => (now.players[0].health = 1),
      (now) => (now.players[0].status = 'zombie'),
      (now) => (now.players[0].status = 'dead'),
      (now) => (now.players[0].cards = 2),
      (now) => (now.doors[0].barricades = 2),
      (now) => (now.buildings[0].explored = true),
      (now) => (now.doors[now.doors.length - 1].barricades = 1),
      (now) => (now.sites[0] = 'blocked'),
      (now) => (now.sites[0] = 'clear'),
      (now) => (now.exits.pier.card = 'boat-2'),
      (now) => (now.exits.bridge.card = 'bridge-destroyed'),
      (now) => (now.round = 33),
      (now) => (now.ending = 'bombed'),
    ];
    const match = soldier();
    let before = Buffer.alloc(0);
    for (const change of changes) {
      change(match.state.position);
      const after = pixels('board', match, 'spectator');
      expect(after.equals(before), String(change)).toBe(false);
      before = after;
    }
  });

  it('gives the stamina that a turn really starts with', () => {
    const match = soldier();
    const [full, short] = [false, true].map((short) => {
      match.state.position.rules.short = short;
      return { panel: pixels('panel', match, 0), sheet: pixels('hand', match, 0) };
    });
    expect([full.panel.equals(short.panel), full.sheet.equals(short.sheet)]).toEqual([false, false]);
  });

  it('shows a zombie player the health and place of the living, however far, and the bomb round', () => {
    const match = sheltered(['thug', 'pilot']);
    match.player(0).status = 'zombie';
    match.put(1, 'A19');
    const changes = [
      () => {},
      () => (match.player(1).health = 2),
      () => match.put(1, 'A20'),
      () => (match.now().round = 30),
    ];
    const panels = changes.map((change) => (change(), pixels('panel', match, 0).toString('base64')));
    expect(new Set(panels).size).toBe(changes.length);
  });

  it('knows for the poster when each card was dealt and revealed, and what turned the game', () => {
    const round = { kind: 'round', level: null };
    const dealt = (seat, cards, from = null) => [
      { kind: 'cards-taken', seat, count: cards.length, from },
      { kind: 'card-seen', cards },
    ];
    const events = [
      ...[round, ...dealt(0, ['clean']), round, ...dealt(0, ['infected', 'clean']), round],
      ...[{ kind: 'cards-shown', shown: [{ seat: 0, card: 'clean' }] }, round],
      ...[{ kind: 'turned', seat: 0, willing: true }, ...dealt(1, ['clean'], 0), round],
      { kind: 'fled', seats: [1], exit: 'pier' },
    ];
    expect(cardLives(events, [[], ['clean']])).toEqual([
      { seat: 0, card: 'clean', dealt: 1, revealed: 3 },
      { seat: 0, card: 'infected', dealt: 2, revealed: 4 },
      { seat: 1, card: 'clean', dealt: 2, revealed: 5 },
    ]);
    expect(
      turningPoints(pack, events, (seat) => 'AB'[seat]).map(({ round, text }) => `${round} ${text}`),
    ).toEqual([
      '2 A takes 2 secret Infection cards.',
      '4 A turns into a zombie!',
      '4 B takes a secret Infection card.',
    ]);
  });

  it('marks zombie z3 for a fight, and not the cell Z3', () => {
    const match = soldier();
    const now = match.state.position;
    now.zombies = [zombie(3, 'N12')];
    const { targets, callouts, reach } = optionsOf(pack, input(match, 0), now.players[0]);
    expect(targets).toEqual([grid.cell('N12')]);
    expect(callouts.find(({ text }) => text.includes('z3')).cell).toBe(grid.cell('N12'));
    expect(reach.map((cell) => `move ${grid.name(cell).toLowerCase()}`).sort()).toEqual(
      match
        .moves(0)
        .filter((text) => text.startsWith('move '))
        .sort(),
    );
  });
});
