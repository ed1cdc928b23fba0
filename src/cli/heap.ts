import { setFlagsFromString } from 'node:v8';

// V8 sizes its heaps for speed on a large machine. These are set here, before anything else has run, and not on
// the command line, so that they hold however the program is started. They hold for the whole process, but
// V8 lets nurseries grow again whenever a thread starts, so each thread imports this module too.

// Left alone, each thread's nursery grows to 48 MB, and its old objects to four times what is alive.
setFlagsFromString('--semi-space-growth-factor=1');
setFlagsFromString('--heap-growing-percent=60');

// A picture's pixels count towards the next full collection until they are swept, so that must not lag.
setFlagsFromString('--no-concurrent-array-buffer-sweeping');

// Most code here runs a few times a move. Optimising all of it takes more processor time than it saves.
setFlagsFromString('--interrupt-budget=2000000');

// Code that runs once a turn would be thrown away by each full collection, and compiled again.
setFlagsFromString('--no-flush-bytecode');

// Prisma plans each kind of query once, so optimising its WebAssembly planner costs 50 MB and gains nothing.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');
