/** Reports a long job on standard error: in place on a terminal, and otherwise a line every few seconds. */
export function progress(label: string): (share: number) => void {
  const { stderr } = process;
  const gap = stderr.isTTY ? 100 : 5000;
  let shownAt = performance.now();
  return (share) => {
    if (share >= 1 && stderr.isTTY) stderr.write('\r\x1b[K');
    if (share >= 1 || performance.now() - shownAt < gap) return;
    shownAt = performance.now();
    const line = `${label}: ${Math.floor(share * 100)}%`;
    stderr.write(stderr.isTTY ? `\r${line}` : `${line}\n`);
  };
}
