import { games } from '../games/index.ts';
import { localWorkshop } from '../studio/commission.ts';

/** What a worker thread runs. */
export const { paint, think } = localWorkshop(games);
