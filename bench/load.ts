import { statSync } from 'node:fs';
import { sumOf } from '../src/engine/index.ts';
import { resident } from './compiled.ts';
import { median, megabytes, ms, p99, seconds, times, whole, type Figure } from './figures.ts';
import type { Town } from './town.ts';
import { burst, steadyLoad } from './traffic.ts';

type Load = Awaited<ReturnType<typeof steadyLoad>>;
type Burst = Awaited<ReturnType<typeof burst>>;

const UPDATE = 7;

const slowest = ({ answers }: Burst) => Math.max(...answers.map(({ acknowledgedMs }) => acknowledgedMs));
const undeferred = ({ answers }: Burst) => answers.filter(({ callback }) => callback === UPDATE).length;
const panels = ({ answers }: Burst) => answers.map(({ settledMs }) => settledMs);
const mean = (samples: readonly number[]) => sumOf(samples, (sample) => sample) / samples.length;

function speedFigures(name: string, large: Load, small: Load): Figure[] {
  const within = (what: string, samplesOf: (load: Load) => number[], limit: number): Figure => ({
    what: `${name}: ${what}, p99`,
    figure: `${ms(p99(samplesOf(large)))}; with a tenth stored ${ms(p99(samplesOf(small)))}`,
    target: ms(limit),
    met: p99(samplesOf(large)) <= limit,
  });
  const ratio = median(panels(large)) / median(panels(small));
  return [
    {
      what: `${name}: moves made`,
      figure: `${whole(large.applied)}; with a tenth stored ${whole(small.applied)}`,
      target: whole(large.count),
      met: large.applied === large.count && small.applied === small.count,
    },
    {
      what: `${name}: slowest acknowledgement`,
      figure: `${ms(slowest(large))}; with a tenth stored ${ms(slowest(small))}`,
      target: '3 s',
      met: slowest(large) <= 3000,
    },
    {
      what: `${name}: presses answered without deferring`,
      figure: `${whole(undeferred(large))}; with a tenth stored ${whole(undeferred(small))}`,
    },
    within('panel', panels, 1000),
    within('the turn’s board', ({ boards }) => boards, 1000),
    {
      what: `${name}: panel, median`,
      figure: `${ms(median(panels(large)))}; with a tenth stored ${ms(median(panels(small)))}: ${times(ratio)}`,
      target: 'within 1.2×',
      met: ratio <= 1.2,
    },
  ];
}

function costFigures({ turns, requests, applied, uploads, uploadedBytes, processor }: Load): Figure[] {
  const ids = [...new Set(turns.map(({ game }) => game.id))].sort();
  const spent = (id: string) => turns.filter(({ game }) => game.id === id).map((turn) => turn.requests);
  const each = (total: number) => (total / turns.length).toFixed(2);
  return [
    {
      what: 'Requests in a turn, median (mean)',
      figure: ids.map((id) => `\`${id}\` ${median(spent(id))} (${mean(spent(id)).toFixed(2)})`).join(', '),
      target: 'a median of 2',
      met: ids.every((id) => median(spent(id)) <= 2),
    },
    {
      what: 'A turn, on average',
      figure: `${each(applied)} moves, ${each(requests)} requests, ${each(uploads)} pictures, ${whole(uploadedBytes / turns.length / 1000)} KB sent`,
    },
    {
      what: 'Processor time a turn',
      figure: `${ms(processor.all / turns.length)}, of which ${ms(processor.main / turns.length)} on the main thread`,
    },
  ];
}

function burstFigures(count: number, seen: Burst): Figure[] {
  const last = Math.max(...panels(seen), ...seen.boards, ...seen.dms);
  return [
    {
      what: `Burst of ${count}: slowest acknowledgement`,
      figure: `${seconds(slowest(seen))}; ${seen.applied} applied`,
      target: `3 s; ${count}`,
      met: slowest(seen) <= 3000 && seen.applied === count,
    },
    {
      what: `Burst of ${count}: last of ${seen.uploads} pictures`,
      figure: seconds(last),
      target: '45 s',
      met: last <= 45_000,
    },
  ];
}

function memoryFigures(peak: number, { memory }: Load): Figure[] {
  const fifth = Math.floor(memory.length / 5);
  const [second, last] = [memory.slice(fifth, 2 * fifth), memory.slice(-fifth)].map(mean);
  return [
    {
      what: 'Peak resident memory, burst included',
      figure: megabytes(peak),
      target: '450 MB',
      met: peak < 450e6,
    },
    {
      what: 'Resident memory, last fifth of the load',
      figure: `${megabytes(last)}; second fifth ${megabytes(second)}: ${times(last / second)}`,
      target: 'within 1.1×',
      met: last <= 1.1 * second,
    },
  ];
}

/** The same load with a tenth of the games stored and with all, then a burst at the same process. */
export async function load({ town, quick }: { town: Town; quick: boolean }): Promise<Figure[]> {
  const duration = quick ? 15_000 : 300_000;
  const presses = quick ? 100 : 500;
  const { venues } = town;
  const active = venues.slice(0, venues.length / 10);
  const small = await town.withBot(await town.store(active.length), (session) =>
    steadyLoad(session, active, duration),
  );
  const database = await town.store(venues.length);
  const stored = {
    what: `Database of ${whole(venues.length)} games`,
    figure: megabytes(statSync(database).size),
  };
  return town.withBot(database, async (session) => {
    const large = await steadyLoad(session, active, duration);
    const rush = await burst(session, venues.slice(-presses));
    return [
      ...speedFigures(`${whole(venues.length)} stored`, large, small),
      ...burstFigures(presses, rush),
      ...memoryFigures(resident(session.bot.pid, 'VmHWM'), large),
      ...costFigures(large),
      stored,
    ];
  });
}
