import { quickRandom, type Random } from '../src/engine/random.ts';
import { median, ms, times, type Figure } from './figures.ts';
import { outboxEmpty, poise, press } from './playing.ts';
import type { Session, Town, Venue } from './town.ts';

const LOCALES = ['en-GB', 'ru', 'pt-BR'];
const PRESSES_PER_TABLE = 10;

async function pressTimes(session: Session, venue: Venue, random: Random): Promise<number[]> {
  const taken: number[] = [];
  let poised = await poise(session, venue, random);
  while (poised && taken.length < PRESSES_PER_TABLE) {
    const { settledMs, message } = await press(session, poised);
    await outboxEmpty(session);
    taken.push(settledMs);
    poised = await poise(session, venue, random, { person: poised.person, panel: message });
  }
  return taken;
}

/** Copies of the same games, played in each language. The languages take turns to go first. */
export async function languages({ town }: { town: Town }): Promise<Figure[]> {
  const count = town.originals.length;
  const taken = LOCALES.map((): number[] => []);
  await town.withBot(await town.store(count * LOCALES.length), async (session) => {
    for (let original = 0; original < count; original++) {
      for (const turn of LOCALES.keys()) {
        const language = (original + turn) % LOCALES.length;
        const venue = town.venues[language * count + original];
        for (const person of venue.players) person.setLocale(LOCALES[language]);
        taken[language].push(...(await pressTimes(session, venue, quickRandom(original))));
        for (const person of venue.players) person.setLocale(LOCALES[0]);
      }
    }
  });
  const [english, ...others] = taken.map(median);
  return others.map((time, index) => ({
    what: `Press to panel, \`${LOCALES[index + 1]}\` against English`,
    figure: `${times(time / english)} its ${ms(english)}`,
    target: times(1.1),
    met: time <= 1.1 * english,
  }));
}
