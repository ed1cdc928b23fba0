import { message, Refusal } from '../../language/index.ts';
import type { Caller } from '../../matches/index.ts';
import type { Services } from '../services.ts';
import { settingsOf } from './record.ts';

/** This and the other guards give the caller's server. */
export function requireServer({ guildId }: Caller): string {
  if (guildId === null) throw new Refusal(message('server-only'));
  return guildId;
}

export function requireManager(caller: Caller): string {
  const guildId = requireServer(caller);
  if (!caller.manager) throw new Refusal(message('managers-only'));
  return guildId;
}

/** A manager is one too. */
export async function isModerator(services: Services, { guildId, manager, roles }: Caller): Promise<boolean> {
  if (guildId === null) return false;
  const { moderatorRoleId } = await settingsOf(services, guildId);
  return manager || (moderatorRoleId !== null && roles?.includes(moderatorRoleId) === true);
}

export async function requireModerator(services: Services, caller: Caller): Promise<string> {
  const guildId = requireServer(caller);
  if (!(await isModerator(services, caller))) throw new Refusal(message('moderators-only'));
  return guildId;
}
