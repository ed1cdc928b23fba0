import { keepSecret, secretNamed } from '../../store/dailies.ts';
import type { Services } from '../services.ts';

const NAME = 'daily';

/** Whether anyone has ever asked this bot for a challenge. */
export async function hasSecret({ db }: Services): Promise<boolean> {
  return (await secretNamed(db, NAME)) !== undefined;
}

/** All of the installation's challenges follow from it. It is made when it is first needed. */
export async function secretOf(services: Services): Promise<string> {
  const { db, newSeed } = services;
  const stored = await secretNamed(db, NAME);
  if (stored !== undefined) return stored;
  await keepSecret(db, NAME, newSeed());
  return secretOf(services);
}
