import { createCanvas } from '@napi-rs/canvas';
import type { Drawing, Pictures } from '../../../src/engine/index.ts';
import type { Event, View } from './game.ts';

function bars(heights: readonly number[], height = 100): Drawing {
  const canvas = createCanvas(400, height);
  const pen = canvas.getContext('2d');
  pen.fillRect(0, 0, 400, height);
  pen.fillStyle = 'tan';
  heights.forEach((bar, index) => pen.fillRect(10 + index * 32, height - 10, 24, -10 - bar * 20));
  return canvas;
}

const closed = (doors: number): number[] => Array.from({ length: doors }, () => 3);

export const pictures: Pictures<View, Event> = {
  board: ({ view }) => bars(closed(view.doors)),
  // Every panel is 8 wide by 5 high.
  panel: ({ view }) => bars(closed(view.doors), 250),
  hand: ({ view }) => bars(view.bag),
  cover: () => bars(closed(12)),
};
