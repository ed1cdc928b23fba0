import { shuffled, tally, type Random, type Viewer } from '../../../src/engine/index.ts';
import type { State } from './game.ts';

export function census({ doors, bags, lost }: State): Record<string, number> {
  return tally([...doors.faceDown, ...bags.flat(), ...lost].map(String));
}

export function redeal({ doors, bags, lost }: State, viewer: Viewer, random: Random): void {
  // With no door left the game is over, and the scores are known.
  if (doors.faceDown.length === 0) return;
  const unknown = [doors.faceDown, lost, ...bags.filter((_, seat) => seat !== viewer)];
  const tins = shuffled(random, unknown.flat());
  for (const place of unknown) place.splice(0, place.length, ...tins.splice(0, place.length));
}
