import type { AnySelect, Button, Select } from '../rules/components.ts';
import type { Message } from '../world.ts';

export function controlsOf(message: Message): (Button | AnySelect)[] {
  return message.components.flatMap((row) => row.components);
}

export function buttonsOf(message: Message): Button[] {
  return controlsOf(message).filter((control) => control.type === 2);
}

/** Those that carry their own options. */
export function selectsOf(message: Message): Select[] {
  return controlsOf(message).filter((control) => control.type === 3);
}

/** The content and the words of every embed, a part to a line. */
export function textOf({ content, embeds }: Message): string {
  const parts = embeds.flatMap(({ author, title, description, fields, footer }) => [
    author?.name,
    title,
    description,
    ...(fields ?? []).flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ]);
  return [content, ...parts].filter(Boolean).join('\n');
}
