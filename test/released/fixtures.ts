import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

/** Everything here was written by release 0.1.0 itself, and is never made again. */
export const RELEASED = fileURLToPath(new URL('../fixtures/0.1.0/', import.meta.url));

export const unzipped = (name: string) => gunzipSync(readFileSync(RELEASED + name));

export const recorded = (name: string) => JSON.parse(readFileSync(RELEASED + name, 'utf8'));
