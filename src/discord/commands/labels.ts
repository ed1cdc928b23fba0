import { LIMIT } from '../../ui/screen.ts';
import { clip } from '../../ui/text.ts';
import type { Reply } from '../delivery/reply.ts';
import type { Call } from '../interactions/call.ts';
import type { Command, Suggestion } from './command.ts';

/** When a command is pasted or edited, Discord sends a suggestion's label in place of its value. This undoes that. */
export function takingLabels(command: Command): Command {
  const options = command.options?.filter(({ suggest, readsLabels }) => suggest && !readsLabels) ?? [];
  async function run(call: Call): Promise<Reply> {
    const values = new Map<string, string>();
    const typed = call.text;
    call.text = (name) => values.get(name) ?? typed(name);
    for (const { name, suggest } of options) {
      const text = call.text(name)?.trim().toLowerCase();
      if (text === undefined) continue;
      const isMeant = ({ name }: Suggestion): boolean => clip(name, LIMIT.option).toLowerCase() === text;
      const first = (await suggest?.(call, '')) ?? [];
      // A long list is offered only in part until something is typed.
      const known = first.some(isMeant) ? first : ((await suggest?.(call, text)) ?? []);
      const meant = known.find(isMeant);
      if (meant && !known.some(({ value }) => value.toLowerCase() === text)) values.set(name, meant.value);
    }
    return command.run(call);
  }
  return options.length > 0 ? { ...command, run } : command;
}
