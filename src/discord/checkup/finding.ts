export interface Finding {
  readonly level: 'ok' | 'note' | 'fail';
  readonly text: string;
}
