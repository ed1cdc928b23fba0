import { readFileSync } from 'node:fs';

/** A module of the built program, which is what users run. The TypeScript loader would slow its closures. */
export function compiled<Module>(path: string): Promise<Module> {
  return import(new URL(`../dist/${path}.js`, import.meta.url).href);
}

/** In bytes: `VmRSS` is what a process holds now, and `VmHWM` the most that it ever has. */
export function resident(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const [, kibibytes] = readFileSync(`/proc/${pid}/status`, 'utf8').match(new RegExp(`${field}:\\s*(\\d+)`));
  return Number(kibibytes) * 1024;
}

const TICK_MS = 10;

function ticksIn(file: string): number {
  const [user, system] = readFileSync(file, 'utf8').split(') ')[1].split(' ').slice(11);
  return Number(user) + Number(system);
}

/** The processor time that a process has used so far, in milliseconds, and its main thread's part of that. */
export function processorTime(pid: number): { all: number; main: number } {
  return {
    all: ticksIn(`/proc/${pid}/stat`) * TICK_MS,
    main: ticksIn(`/proc/${pid}/task/${pid}/stat`) * TICK_MS,
  };
}
