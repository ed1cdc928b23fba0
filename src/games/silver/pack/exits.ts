export const EXITS = ['heliport', 'pier', 'bridge'] as const;
export type Exit = (typeof EXITS)[number];

export function byExit<Value>(valueOf: (exit: Exit) => Value): Record<Exit, Value> {
  return { heliport: valueOf('heliport'), pier: valueOf('pier'), bridge: valueOf('bridge') };
}
