// The build's last step: keeps what the built-in packs read as, so that a start need not read their YAML.
import { rmSync } from 'node:fs';

// A schema may have changed, and the games take their packs as they are imported.
rmSync(new URL('../dist/packs/sealed', import.meta.url), { recursive: true, force: true });
const { games } = await import('../dist/games/index.js');
const { presealBuiltIn } = await import('../dist/packs/built-in.js');
presealBuiltIn(games.flatMap(({ pack }) => pack?.ruleset ?? []));
