export interface Place {
  /** The folder of the pack that wrote it, which may be one that is extended. */
  readonly folder: string;
  readonly file: string;
  readonly line?: number;
}

export interface Fault {
  readonly place: Place;
  readonly message: string;
}

/** Notes a fault and carries on, so that all of them are told at once. */
export type Report = (place: Place, message: string) => void;

/** Short, and with no character that a terminal would act on. */
export function quoted(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return `"${shown.replace(/\p{C}/gu, '?')}"`;
}

export function faultLine({ place: { folder, file, line }, message }: Fault): string {
  const path = [folder, file].filter(Boolean).join('/');
  return `${path}${line ? `:${line}` : ''}: ${message}`.replace(/\p{C}/gu, '?');
}
