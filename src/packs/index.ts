export { builtIn, builtInComponents, builtInFolder } from './built-in.ts';
export { faultLine, type Fault } from './fault.ts';
export { readOwnedPack } from './owned.ts';
export type { SoundPack } from './reading/index.ts';
