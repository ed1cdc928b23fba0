import { Command } from 'commander';
import { build } from '../../test/support/process.ts';
import { whole } from '../whole.ts';
import { oneProcess } from './one-process.ts';
import { threeProcesses } from './three-processes.ts';
import { Trial } from './trial.ts';

const { kills, seed, postgres } = new Command('npm run chaos --')
  .description(
    'Play every game through the stand-in for Discord while killing the real bot, with faults mixed in',
  )
  .option('--kills <count>', 'how many times to kill it', whole, 200)
  .option('--seed <number>', 'decides the points at which it is killed, and the faults', whole, 1)
  .option('--postgres', 'run three processes, a shard each, on a throwaway PostgreSQL server')
  .parse()
  .opts<{ kills: number; seed: number; postgres?: boolean }>();

await build();
const trial = await Trial.begin({ kills, seed, shards: postgres ? 3 : 1 });
await (postgres ? threeProcesses : oneProcess)(trial);
