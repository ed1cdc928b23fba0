import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { checkDiscord, type Finding } from '../discord/checkup/index.ts';
import { counted, type Game } from '../engine/index.ts';
import { isDamaged } from '../matches/index.ts';
import { isPostgres } from '../store/address.ts';
import { checkDatabase, visitDatabase } from '../store/open.ts';
import { messageOf } from '../store/problem.ts';
import type { Visit } from '../store/visit.ts';
import { readProfile } from '../users/profiles.ts';
import { localWorker } from '../workers/tasks.ts';
import { openGames } from './games.ts';
import { databaseAddress, loadSettings, type Settings } from './settings.ts';
import { faultLine, PackLibrary } from '../packs/index.ts';

/** A letter from each bundled font. */
const SCRIPTS = 'AЖΩ🧟あ们한عאกकաაአກកকਕકକகకಕകකက';

const MARKS = { ok: 'ok  ', note: 'note', fail: 'FAIL' };

async function checkPictures(games: readonly Game[]): Promise<Finding> {
  try {
    // Under `import`, Node 20 reports a native part that will not load a second time, where nothing can catch it.
    for (const native of ['@napi-rs/canvas', '@julusian/jpeg-turbo', 'sharp'])
      createRequire(import.meta.url)(native);
    const { paint } = localWorker(games);
    for (const { id } of games) await paint({ game: id, scene: 'cover' });
    const { drawable } = await import('../render/drawable.ts');
    if (drawable(SCRIPTS, 'text').text !== SCRIPTS) throw new Error('some alphabets are missing');
    return { level: 'ok', text: `Fonts and pictures: drew the covers of ${counted(games.length, 'game')}.` };
  } catch (error) {
    return {
      level: 'fail',
      text: `Fonts and pictures: ${messageOf(error).split(/\n|\.(?: |$)/)[0] ?? ''}. Install Deadletter again on this machine.`,
    };
  }
}

async function checkRows(visit: Visit, games: readonly Game[]): Promise<Finding[]> {
  const found: Finding[] = [];
  const open = await openGames(visit, games);
  const damaged = open.filter(({ condition }) => isDamaged(condition)).length;
  const missing = open.filter(({ condition }) => condition === 'not installed').length;
  if (damaged > 0)
    found.push({
      level: 'fail',
      text: `Games: ${counted(damaged, 'open game')} will not load. \`deadletter games\` lists them, and can end one or put it back.`,
    });
  else found.push({ level: 'ok', text: `Games: loaded ${counted(open.length - missing, 'open game')}.` });
  if (missing > 0)
    found.push({
      level: 'note',
      text: `Games: ${counted(missing, 'open game')} cannot go on with what is installed. \`deadletter games\` lists them.`,
    });
  let reset = 0;
  for await (const record of visit.userRecords()) if (!readProfile(record)) reset += 1;
  if (reset > 0)
    found.push({
      level: 'note',
      text: `Users: the settings of ${counted(reset, 'user')} are damaged, so the defaults apply until they use /settings.`,
    });
  return found;
}

function* checkPacks(games: readonly Game[], folder: string): Generator<Finding> {
  const owned = new PackLibrary(games, folder, Date.now, () => undefined).owned();
  const sound = owned.filter(({ pack }) => pack).map(({ id }) => id);
  if (sound.length > 0) yield { level: 'ok', text: `Packs: ${sound.join(', ')}.` };
  for (const [first] of owned.map(({ faults }) => faults))
    if (first)
      yield {
        level: 'fail',
        text: `Packs: one is left out, and \`deadletter pack check\` lists its faults. ${faultLine(first)}`,
      };
}

async function* findings(games: readonly Game[], channelId?: string): AsyncGenerator<Finding> {
  let settings: Settings;
  try {
    const loaded = loadSettings(process.env, process.cwd());
    settings = loaded.settings;
    yield { level: 'ok', text: 'Settings: all valid.' };
    for (const note of loaded.notes) yield { level: 'note', text: `Settings: ${note}` };
  } catch (error) {
    yield { level: 'fail', text: `Settings: ${messageOf(error)}` };
    return;
  }
  try {
    const address = databaseAddress(settings, process.cwd());
    yield { level: 'ok', text: `Database: ${await checkDatabase(address)}` };
    if (isPostgres(address) || existsSync(address))
      yield* await visitDatabase(address, 'read', (visit) => checkRows(visit, games));
  } catch (error) {
    yield { level: 'fail', text: `Database: ${messageOf(error)}` };
  }
  yield* checkPacks(games, resolve(settings.PACKS_DIR));
  yield await checkPictures(games);
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl } = settings;
  const operator = { contact: settings.OPERATOR_CONTACT, privacyUrl: settings.PRIVACY_URL };
  if (token) yield* checkDiscord({ token, apiUrl }, { games, operator, channelId });
  else
    yield {
      level: channelId === undefined ? 'note' : 'fail',
      text: 'Token: DISCORD_TOKEN is not set, so `deadletter start` opens the sandbox. Put it in .env to go live.',
    };
}

/** Prints a line for each check, and returns whether all passed. It changes no data, so the bot may be running. */
export async function doctor(games: readonly Game[], channelId?: string): Promise<boolean> {
  let healthy = true;
  for await (const { level, text } of findings(games, channelId)) {
    console.log(`${MARKS[level]}  ${text}`);
    healthy &&= level !== 'fail';
  }
  return healthy;
}
