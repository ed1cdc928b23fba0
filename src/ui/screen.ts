import type { PictureTask } from '../workers/tasks.ts';
import type { Row } from './controls.ts';

/** Discord's. */
export const LIMIT = {
  content: 2000,
  description: 4096,
  label: 80,
  option: 100,
  choices: 25,
  rows: 5,
  buttons: 5,
};
export const COLOUR = { blood: 0xb3261e, amber: 0xd9a036, ash: 0x5b5750 };

/** A picture yet to be drawn, and its alt text. */
export interface Illustration {
  readonly task: PictureTask;
  readonly caption: string;
}

export interface Card {
  readonly title?: string;
  readonly description: string;
  readonly footer?: string;
  readonly colour: number;
  readonly thumbnail?: Illustration;
  /** Across the foot of the card, and so directly above the buttons. */
  readonly image?: Illustration;
}

/** A message, before its pictures are drawn. */
export interface Screen {
  readonly content?: string;
  readonly picture?: Illustration;
  /** Shown in the picture's place if there is none, or it cannot be drawn or sent. */
  readonly withoutPicture?: () => string;
  readonly cards?: readonly Card[];
  readonly rows?: readonly Row[];
  readonly file?: { readonly name: string; readonly text: string };
  /** The only users whom the message may notify. */
  readonly mention?: readonly string[];
  /** The only role that it may. */
  readonly mentionRole?: string;
}
