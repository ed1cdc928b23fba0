import { basename, dirname, join, resolve } from 'node:path';
import sharp from 'sharp';
import { at, word, type Drawing, type Game, type Pictures, type Variant } from '../../engine/index.ts';
import { legalMoves } from '../../engine/moves.ts';
import { gameFrom } from '../../engine/pack/sealing.ts';
import { begin, play } from '../../engine/play.ts';
import { quickRandom } from '../../engine/random.ts';
import { setupFor } from '../../engine/setup.ts';
import { faultyPack, soundPack } from '../choose-game.ts';
import { UsageProblem } from '../problem.ts';
import { cardSheet } from './card-sheet.ts';
import { damagedPictures } from './damaged-pictures.ts';
import { writeFiles } from './output-folder.ts';
import { pictureInput } from './scenes.ts';

export interface PreviewFlags {
  readonly out?: string;
}

/** Beside the pack, so that it is no part of it. The bot passes over a folder that starts with "_". */
function usualPlace(folder: string): string {
  return join(dirname(resolve(folder)), `_${basename(resolve(folder))}-preview`);
}

/** At a full table. The computer makes any choices that come before there is a board to see. */
function openingBoard(game: Game, pictures: Pictures<unknown, unknown>, { id, players }: Variant): Drawing {
  const [setup, random] = [setupFor(game, id, players.max), quickRandom(1)];
  let step = begin(game, setup, random);
  while (pictures.showsBoard?.(game.view(step.state, 'spectator')) === false) {
    const { seat } = at(game.waiting(step.state), 0);
    const { text } = game.computer(game.view(step.state, seat), legalMoves(game, step.state, seat), random);
    const played = play(game, step.state, { seat, text, random });
    if (!played.ok) throw new Error(`The computer's move "${text}" was refused`);
    step = played.step;
  }
  return pictures.board({ ...pictureInput(game, setup.seats, [step], 'spectator'), events: [] });
}

function png(drawing: Drawing): Promise<Buffer> {
  const { width, height } = drawing;
  return sharp(drawing.data(), { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .png()
    .toBuffer();
}

/** Gives the paths of the pictures. */
export async function previewPack(
  games: readonly Game[],
  folder: string,
  flags: PreviewFlags,
): Promise<string[]> {
  const pack = soundPack(games, folder);
  const damaged = await damagedPictures(pack);
  if (damaged.length > 0) throw faultyPack(damaged, 'Nothing was drawn.');
  const game = gameFrom(pack.ruleset, pack.sealed);
  const pictures = await game.pictures?.();
  if (!pictures) throw new UsageProblem(`${word(game.name)} has no pictures.`);
  const files = new Map<string, Buffer>();
  for (const variant of game.variants)
    files.set(`board-${variant.id}.png`, await png(openingBoard(game, pictures, variant)));
  for (const deck of pictures.cards?.() ?? [])
    files.set(`cards-${deck.key}.png`, await png(cardSheet(word(game.pack.name), deck)));
  return writeFiles(flags.out ?? usualPlace(folder), files);
}
