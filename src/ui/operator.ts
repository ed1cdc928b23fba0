import { t, type Message } from '../language/index.ts';
import { lines } from './text.ts';

/** Whoever runs this copy of the bot, and their policy. */
export interface Operator {
  /** One line with no backtick: an address, a Discord name or a link. */
  readonly contact?: string;
  readonly privacyUrl?: string;
  /** How long a server's data outlasts the bot's removal from it. Without this, for ever. */
  readonly daysAfterRemoval?: number;
}

/** The faults that have words of their own, and that a player may need the operator for. */
const FAULTS = ['database-lost', 'game-damaged', 'game-not-installed', 'news-computer-stuck'];

export function isFault({ id }: Message): boolean {
  return FAULTS.includes(id);
}

/** The angle brackets keep Discord from adding a preview. A parenthesis would end a masked link. */
function linkTo(url: string): string {
  return `<${new URL(url).href.replaceAll('(', '%28').replaceAll(')', '%29')}>`;
}

/** Anything but a link goes in a code span, where it is inert and can still be copied exactly. */
function contactText(contact: string): string {
  return /^https?:\/\/\S+$/i.test(contact) && URL.canParse(contact) ? linkTo(contact) : `\`${contact}\``;
}

/** Empty if the operator has given neither. */
export function operatorLines({ contact, privacyUrl }: Operator): string {
  return lines(
    contact && t('operator.contact', { contact: contactText(contact) }),
    privacyUrl && t('operator.policy', { link: linkTo(privacyUrl) }),
  );
}
