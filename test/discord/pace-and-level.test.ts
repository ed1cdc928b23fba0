import { expect, test } from 'vitest';
import { setupFor } from '../../src/engine/setup.ts';
import { t } from '../../src/language/index.ts';
import { buttonsOf } from '../../src/sandbox/index.ts';
import { daysFor } from '../../src/ui/pages/chooser.ts';
import { openClub } from '../support/club.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { control } from '../support/players.ts';

test('the lobby shows both paces with their days, and only the host can choose', async () => {
  const club = await openClub({ worker: fewPictures(50) });
  const [ann, ben] = club.people;
  await club.say(ann, 'game new', { game: 'hide' });
  const { game } = await club.match();
  const shown = () =>
    buttonsOf(club.posts()[0]).flatMap(({ custom_id, label, style }) =>
      control('pace').test(custom_id) ? { label, chosen: style === 1 } : [],
    );
  const labels = (players: number, chosen: string) =>
    (['chat', 'printed'] as const).map((pace) => {
      const days = daysFor(game.waits(setupFor(game, 'standard', players, { pace })));
      return { label: t(`button-pace.${pace}`, { days }), chosen: pace === chosen };
    });
  expect(shown()).toEqual(labels(4, 'printed'));

  await club.say(ben, 'game join');
  await ben.press(club.posts()[0], control('pace', 'chat'));
  await club.settle();
  expect(shown()).toEqual(labels(2, 'printed'));
  await ann.press(club.posts()[0], control('pace', 'chat'));
  await club.settle();
  expect(shown()).toEqual(labels(2, 'chat'));
  await club.say(ann, 'game start');
  expect((await club.match()).play.setup.options.pace).toBe('chat');
});

test('a level is offered once there is a computer player, and does not weaken hints', async () => {
  const asked = new Set<string>();
  const club = await openClub({
    worker(real) {
      const think = (task) => (asked.add(task.strategy), real.think(task));
      return { ...fewPictures(50)(real), think };
    },
  });
  const [ann] = club.people;
  await club.say(ann, 'game new', { game: 'hide' });
  expect(await club.say(ann, 'game option')).not.toContain(t('option-level'));
  await club.say(ann, 'game addbot');
  expect(await club.say(ann, 'game option')).toContain(t('option-level'));
  await club.say(ann, 'game option', { name: 'level', value: 'Easy' });
  await club.say(ann, 'game option', { name: 'pace', value: 'chat' });
  await club.say(ann, 'game start');
  expect([...asked]).toEqual(['easy']);
  await ann.press((await ann.command(club.channel, 'play')).message, control('hint'));
  expect([...asked]).toEqual(['easy', 'computer']);
});
