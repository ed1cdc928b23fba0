import type { Ids } from './locales/index.ts';

type Middle<Key, Before extends string, After extends string> = Key extends `${Before}${infer Id}${After}`
  ? Id
  : never;

/** The ids for which the catalogue has an entry of this form, so that one without words fails the type check. */
export type Catalogued<Before extends string, After extends string = ''> = Middle<keyof Ids, Before, After>;
