export { builtIn, builtInComponents } from './built-in.ts';
export { faultLine, type Fault } from './fault.ts';
export { readOwnedPack } from './owned.ts';
