import { z } from 'zod';
import { message, type Message } from '../../language/index.ts';

/** The kinds of job that release 0.1.0 stored under other names. */
const oldJob = z.discriminatedUnion('kind', [
  z.looseObject({
    kind: z.literal('note'),
    text: z.string(),
    button: z.looseObject({ motion: z.string().optional() }).optional(),
  }),
  z.looseObject({ kind: z.literal('whisper'), text: z.string(), notice: z.boolean() }),
  z.looseObject({ kind: z.literal('letter') }),
  z.looseObject({ kind: z.literal('roll-call') }),
]);

/** That release stored its lines in English, with `{2}` standing for participant 2. */
function newsOf(text: string): Message {
  const [, before = text, id, after = ''] = /^(.*?)\{(\d+)\}(.*)$/s.exec(text) ?? [];
  if (id === undefined) return message('news-as-stored', { before, who: '', after });
  return message('news-as-stored', { before, who: { participant: Number(id) }, after: newsOf(after) });
}

export function upgradeJob(stored: unknown): unknown {
  const { data: job } = oldJob.safeParse(stored);
  switch (job?.kind) {
    case undefined:
      return stored;
    case 'note': {
      const button = job.button && { ...job.button, proposal: job.button.motion };
      return { ...job, kind: 'announcement', text: newsOf(job.text), button };
    }
    case 'whisper':
      return { ...job, kind: 'notice-dm', text: newsOf(job.text), orMention: job.notice };
    case 'letter':
      return { ...job, kind: 'secrets-dm' };
    case 'roll-call':
      return { ...job, kind: 'member-check' };
  }
}
