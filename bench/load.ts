import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mean, median, megabytes, ms, p99, seconds, times, whole, type Figure } from './figures.ts';
import { fullLoad, type FullLoad, type Size } from './full-load.ts';
import type { Town } from './town.ts';
import * as traffic from './traffic.ts';

interface Row {
  what: string;
  of: (load: FullLoad) => number;
  shown?: (value: number) => string;
  /** The target: a figure not to pass, or half of the other checkout's. */
  most?: number | 'half';
}

const hundredths = (value: number) => value.toFixed(2);
const kilobytes = (bytes: number) => `${whole(bytes / 1000)} KB`;
const aTurn =
  (total: (steady: FullLoad['steady']) => number) =>
  ({ steady }: FullLoad) =>
    total(steady) / steady.turns.length;

function growthOf({ steady: { memory } }: FullLoad): number {
  const fifth = Math.floor(memory.length / 5);
  return mean(memory.slice(-fifth)) / mean(memory.slice(fifth, 2 * fifth));
}

function mostRequests({ steady: { turns } }: FullLoad): number {
  const spent = (id: string) => turns.filter(({ game }) => game === id).map(({ requests }) => requests);
  return Math.max(...[...new Set(turns.map(({ game }) => game))].map((id) => median(spent(id))));
}

function rowsFor(presses: number): Row[] {
  const burst = `Burst of ${presses}`;
  return [
    { what: 'Processor time a turn', of: aTurn(({ processor }) => processor.all), shown: ms, most: 'half' },
    { what: 'The main thread’s part', of: aTurn(({ processor }) => processor.main), shown: ms },
    { what: 'Processor time a move', of: ({ steady }) => steady.processor.all / steady.applied, shown: ms },
    {
      what: 'Bytes a turn',
      of: aTurn(({ uploadedBytes }) => uploadedBytes),
      shown: kilobytes,
      most: 350_000,
    },
    { what: 'Pictures a turn', of: aTurn(({ uploads }) => uploads), shown: hundredths },
    { what: 'Moves a turn', of: aTurn(({ applied }) => applied), shown: hundredths },
    { what: 'Requests a turn', of: aTurn(({ requests }) => requests), shown: hundredths },
    { what: 'Requests a turn, worst game’s median', of: mostRequests, most: 2 },
    { what: 'Panel, median', of: ({ steady }) => median(steady.panels), shown: ms },
    { what: 'Panel, p99', of: ({ steady }) => p99(steady.panels), shown: ms, most: 'half' },
    { what: 'Board, p99', of: ({ steady }) => p99(steady.boards), shown: ms, most: 'half' },
    {
      what: 'The slower of those',
      of: ({ steady }) => Math.max(p99(steady.panels), p99(steady.boards)),
      shown: ms,
      most: 1000,
    },
    { what: 'Slowest acknowledgement', of: ({ steady }) => steady.slowest, shown: ms, most: 3000 },
    { what: 'Presses deferred', of: ({ steady }) => steady.panels.length - steady.undeferred },
    { what: 'Moves not made', of: ({ steady }) => steady.count - steady.applied, most: 0 },
    { what: 'Messages without their picture', of: ({ steady }) => steady.asText, most: 0 },
    { what: `${burst}: slowest acknowledgement`, of: ({ rush }) => rush.slowest, shown: seconds, most: 3000 },
    { what: `${burst}: moves not made`, of: ({ rush }) => presses - rush.applied, most: 0 },
    {
      what: `${burst}: last panel or post`,
      of: ({ rush }) => Math.max(...rush.panels, ...rush.boards, ...(rush.dms ?? [])),
      shown: seconds,
      most: 45_000,
    },
    { what: `${burst}: pictures`, of: ({ rush }) => rush.uploads },
    { what: `${burst}: messages without theirs`, of: ({ rush }) => rush.asText },
    { what: 'Peak memory, burst included', of: ({ peak }) => peak, shown: megabytes, most: 450e6 },
    { what: 'Memory, last fifth against second', of: growthOf, shown: times, most: 1.1 },
  ];
}

function figureOf({ what, of, shown = whole, most }: Row, ours: FullLoad, theirs?: FullLoad): Figure {
  const limit = most === 'half' ? theirs && of(theirs) / 2 : most;
  return {
    what,
    figure: shown(of(ours)),
    beside: theirs && shown(of(theirs)),
    ...(limit !== undefined && { target: most === 'half' ? 'half' : shown(limit), met: of(ours) <= limit }),
  };
}

async function loadOf(folder: string, size: Size): Promise<FullLoad> {
  const child = fork(new URL('other-load.ts', import.meta.url), [folder, JSON.stringify(size)], {
    // A post that never came took Infinity, which JSON cannot carry.
    serialization: 'advanced',
  });
  let measured: FullLoad | undefined;
  child.on('message', (message: FullLoad) => (measured = message));
  await once(child, 'close');
  if (!measured) throw new Error(`The load did not run in ${folder}`);
  return measured;
}

/** The first fifth of the load again, with a tenth of the games stored. */
async function againstFewer(town: Town, size: Size, { steady }: FullLoad): Promise<Figure> {
  const active = town.venues.slice(0, town.venues.length / 10);
  const { answers } = await town.withBot(await town.store(active.length), (session) =>
    traffic.steadyLoad(session, active, size.duration / 5),
  );
  const ratio =
    median(steady.panels.slice(0, answers.length)) / median(answers.map(({ settledMs }) => settledMs));
  return {
    what: 'Panel, median, against a tenth stored',
    figure: times(ratio),
    target: times(1.2),
    met: ratio <= 1.2,
  };
}

export async function load({
  town,
  size,
  beside,
}: {
  town: Town;
  size: Size;
  beside?: string;
}): Promise<Figure[]> {
  const ours = await fullLoad(town, traffic, size);
  const fewer = await againstFewer(town, size, ours);
  const theirs = beside === undefined ? undefined : await loadOf(beside, size);
  return [...rowsFor(size.presses).map((row) => figureOf(row, ours, theirs)), fewer];
}
