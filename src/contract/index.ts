/** What every game must keep to, whatever its pack. The test suite and `deadletter pack check` both run it. */
export { pagesOf, tapsTo } from '../engine/taps.ts';
export { Breach, Endless, Stuck, TooLong } from './breaches.ts';
export { checkOffers, checkScreens, inspect, type Inspection } from './invariants.ts';
export { checkLayout } from './layouts.ts';
export { descriptionFaults } from './lengths.ts';
export { twinOf } from './redeals.ts';
export { chatSetups, optionSetups, playerSetups } from './setups.ts';
