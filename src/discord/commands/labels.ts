import { LIMIT } from '../../ui/screen.ts';
import { clip } from '../../ui/text.ts';
import type { Reply } from '../delivery/reply.ts';
import type { Call } from '../interactions/call.ts';
import type { Command } from './command.ts';

/** When a command is pasted or edited, Discord sends a suggestion's label in place of its value. This undoes that. */
export function takingLabels(command: Command): Command {
  const options = command.options?.filter(({ suggest, readsLabels }) => suggest && !readsLabels) ?? [];
  async function run(call: Call): Promise<Reply> {
    const values = new Map<string, string>();
    const typed = call.text;
    call.text = (name) => values.get(name) ?? typed(name);
    for (const { name, suggest } of options) {
      const text = call.text(name)?.trim().toLowerCase();
      const known = text === undefined ? [] : ((await suggest?.(call, '')) ?? []);
      const meant = known.find((one) => clip(one.name, LIMIT.option).toLowerCase() === text);
      if (meant && !known.some(({ value }) => value.toLowerCase() === text)) values.set(name, meant.value);
    }
    return command.run(call);
  }
  return options.length > 0 ? { ...command, run } : command;
}
