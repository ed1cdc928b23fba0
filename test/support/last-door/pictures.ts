import { createCanvas } from '@napi-rs/canvas';
import type { Pictures } from '../../../src/engine/index.ts';
import type { Event, View } from './game.ts';

function bars(heights: readonly number[]) {
  const canvas = createCanvas(400, 100);
  const pen = canvas.getContext('2d');
  pen.fillRect(0, 0, 400, 100);
  pen.fillStyle = 'tan';
  heights.forEach((height, index) => pen.fillRect(10 + index * 32, 90, 24, -10 - height * 20));
  return canvas;
}

const corridor = (doors: number) => bars(Array(doors).fill(3));

export const pictures: Pictures<View, Event> = {
  board: ({ view }) => corridor(view.doors),
  panel: ({ view }) => corridor(view.doors),
  hand: ({ view }) => bars(view.bag),
  cover: () => corridor(12),
};
