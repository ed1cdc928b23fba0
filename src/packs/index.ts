export {
  builtIn,
  builtInComponents,
  builtInFolder,
  builtInPack,
  editionsOf,
  firstEdition,
  newestEdition,
} from './built-in.ts';
export { faultLine, type Fault } from './fault.ts';
export { PackLibrary, type OwnedPack } from './library.ts';
export { LIMIT as PACK_LIMIT } from './limits.ts';
export { readOwnedPack } from './owned.ts';
export { headSchema, type SoundPack } from './reading/index.ts';
