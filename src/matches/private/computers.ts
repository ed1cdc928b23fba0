import type { Loaded } from '../model/load.ts';
import { autopilotStep } from '../play/autopilot.ts';
import { nextAutomatic } from '../play/waiting.ts';

/** A private match has no jobs. Its computers move whenever its panel is asked for, which also mends a crash. */
export async function letComputersMove(loaded: Loaded): Promise<void> {
  while (loaded.match.private && nextAutomatic(loaded.match)) await autopilotStep(loaded);
}
