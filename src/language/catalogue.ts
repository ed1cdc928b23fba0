import type { Message, Value } from './message.ts';
import { addEnglish } from './sources.ts';
import { word } from './wording.ts';

type Values = Record<string, [] | [Record<string, Value>]>;

/** The typed ways into one catalogue. `npm run messages` makes one for each `locales` folder. */
export interface Catalogue<Ids extends Values> {
  /** Words a message now. */
  readonly t: <Id extends keyof Ids & string>(id: Id, ...values: Ids[Id]) => string;
  /** Leaves the wording to whoever shows it. */
  readonly message: <Id extends keyof Ids & string>(id: Id, ...values: Ids[Id]) => Message;
}

export function catalogue<Ids extends Values>(name: string, english: string): Catalogue<Ids> {
  addEnglish(name, english);
  const message: Catalogue<Ids>['message'] = (id, ...[values]) =>
    values ? { catalogue: name, id, values } : { catalogue: name, id };
  return { message, t: (id, ...values) => word(message(id, ...values)) };
}
