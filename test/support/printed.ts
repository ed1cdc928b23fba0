import { onTestFinished, vi } from 'vitest';
import { clearLayers, picture } from '../../src/render/index.ts';

/** Every text that `draw` prints, in capitals. */
export function printedBy(draw) {
  let print;
  picture(1, 1, (pen) => (print = vi.spyOn(Object.getPrototypeOf(pen), 'fillText')));
  onTestFinished(() => print.mockRestore());
  print.mockClear();
  clearLayers();
  draw();
  return print.mock.calls.map(([text]) => text.toUpperCase());
}
