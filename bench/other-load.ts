// Runs the full load on another checkout, with that checkout's own stand-in for Discord and players, since only they
// know its database and its buttons. It is forked, so that the two share no heap.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fullLoad, type Size } from './full-load.ts';

const [folder, json] = process.argv.slice(2);
const size: Size = JSON.parse(json);
const theirs = (file: string) => import(pathToFileURL(join(folder, 'bench', file)).href);

for (const signal of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(signal, () => process.exit(1));
const town = await (await theirs('town.ts')).buildTown(size);
const measured = await fullLoad(town, await theirs('traffic.ts'), size);
await town.sandbox.close();
process.send(measured, () => process.exit(0));
