/** What is the same in every language: Discord's markup, addresses, what is typed, commands, hashes, and cells such as AB6. */
const NOT_WORDS =
  /<[@#t][^>]*>|https:[^\s)]+|`[^`]*`| \/[a-z]+|Discord|Deadletter|\b[0-9a-f]{64}\b|\b[a-z]{1,2}\d+\b|\b(?:[A-Z]|A[A-Z])\b/gi;

/** The Latin words that texts still hold, which can only have come from code, each with what is around it. */
export function english(texts: Iterable<string>, names: readonly string[] = []): string[] {
  const left = [...new Set(texts)].flatMap((text) => {
    const bare = names.reduce(
      (rest, name) => rest.replaceAll(name, '').replaceAll(name.toUpperCase(), ''),
      text,
    );
    return /.{0,30}[a-z]{2}.{0,30}/i.exec(bare.replace(NOT_WORDS, '')) ?? [];
  });
  return [...new Set(left)].slice(0, 20);
}
