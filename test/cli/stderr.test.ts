import { expect, test } from 'vitest';
import { launch, ROOT } from '../support/process.ts';

function writing(text: string, stderr?: RegExp[]) {
  const command = [process.execPath, '--eval', `process.stderr.write(${JSON.stringify(text)})`];
  return launch([], { cwd: ROOT, command, stderr }).exited;
}

test.each([
  ['writes to stderr unasked', 'warning\n', undefined],
  ['adds a line to the one expected', 'refused\nwarning\n', [/refused/]],
  ['writes another line than the one expected', 'warning\n', [/refused/]],
  ['leaves out the line expected', '', [/refused/]],
])('a test fails if its process %s', async (_, text, stderr) => {
  await expect(writing(text, stderr)).rejects.toThrow(`on stderr, but got:\n${text}`);
});
