import { resolve } from 'node:path';
import type { Logger } from 'pino';
import type { Game } from '../../engine/index.ts';
import { faultLine, PackLibrary } from '../../packs/index.ts';
import type { Settings } from '../settings.ts';

/** Reads the owner's packs at once, so that a faulty one is told of at the start and not at the first lobby. */
export function openPacks(games: readonly Game[], { PACKS_DIR }: Settings, log: Logger): PackLibrary {
  const library = new PackLibrary(
    games,
    resolve(PACKS_DIR),
    () => performance.now(),
    ({ id, game, faults: [first] }) => {
      if (first)
        log.warn(
          { pack: id },
          `A pack is left out. \`deadletter pack check\` lists its faults. ${faultLine(first)}`,
        );
      else log.info({ pack: id, game }, 'A pack is ready');
    },
  );
  library.owned();
  return library;
}
