/** Loaded only where DATABASE_URL names a server. */
export { checkServer } from './checkup.ts';
export { copyToServer } from './copy.ts';
export { PostgresDatabase } from './database.ts';
export { serverAt } from './server.ts';
export { visitServer } from './visit.ts';
