/** The only door to this folder. */
export { Community } from './community.ts';
export type { Notice, Publisher, ThreadToOpen } from './publisher.ts';
export type { ServerSettings } from './settings/record.ts';
