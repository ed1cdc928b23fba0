/** A parser's message may quote the text around the fault, which could be a seed or a card, so it is dropped. */
export function parsed(json: string, what: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error(`${what} is not JSON`);
  }
}
