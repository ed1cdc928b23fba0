import { expect, test } from 'vitest';
import { controlsOf } from '../../src/sandbox/index.ts';
import { endIfRunning, playCarelessly } from '../support/careless-play.ts';
import { control } from '../support/players.ts';
import { openPhone, SCREEN } from './measure.ts';

test('every page of a review fits a phone', async () => {
  const phone = await openPhone();
  const { club } = phone;
  const [ann] = club.people;
  for (const [game, count] of Object.entries({ silver: 2, hide: 6, plague: 3, zeds: 1 })) {
    const channel = club.sandbox.server.addChannel(game);
    await club.begin(game, [ann], { channel, computers: count - 1 });
    await playCarelessly(club, (await club.match(channel)).id, { most: 40, slip: game === 'hide' ? 1 : 3 });
    await endIfRunning(club, ann, channel);
    let { message } = await ann.command(channel, 'review');
    const pages = [structuredClone(message)];
    for (const { custom_id } of controlsOf(message).filter(({ custom_id }) =>
      control('choice').test(custom_id),
    )) {
      ({ message } = await ann.press(message, custom_id));
      pages.push(structuredClone(message));
    }
    const measures = await phone.measure(pages);
    await phone.shoot(`review-${game}`, pages);
    expect.soft(pages.length, game).toBeGreaterThan(1);
    expect
      .soft(
        pages.filter(({ embeds }) => !embeds[0].image),
        game,
      )
      .toEqual([]);
    expect.soft(Math.max(...measures.map(({ height }) => height)), game).toBeLessThanOrEqual(SCREEN);
  }
}, 600_000);
