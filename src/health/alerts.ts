import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { Message } from '../language/index.ts';
import { readSpells, writeSpells, type Spell, type Spells } from './alert-file.ts';
import { TROUBLE_KINDS, type TroubleKind, type Troubles } from './troubles.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** How long a trouble must have lasted in all to be told. Discord has many short faults, which mend themselves. */
const graceFor = (kind: TroubleKind): number => (kind === 'gateway' || kind === 'rest' ? MINUTE : 5000);

/** How long a trouble must stay away to be over. It grows fourfold with each return, to eight and a half hours. */
const CALM = 2 * MINUTE;
const calmAfter = (repeats: number): number => CALM * 4 ** Math.min(repeats, 4);

const RETRY_GAP = MINUTE;

export interface Alert {
  readonly kind: TroubleKind;
  /** `passed` is for a trouble that kept its own news from getting through. */
  readonly news: 'began' | 'cleared' | 'passed';
  readonly details: readonly Message[];
  /** The same on every try. */
  readonly key: string;
}

export interface AlertNeeds {
  readonly troubles: Troubles;
  readonly log: Logger;
  readonly now: () => number;
  readonly awake: () => number;
  /** Remembers what has been told, through restarts. It is not in the database, which may be the trouble. */
  readonly file: string;
  /** Throws if another try might succeed. */
  readonly tell: (alert: Alert) => Promise<void>;
}

/** Tells the owner once of each kind of trouble, and once when it is over. */
export class Alerts {
  readonly #needs: AlertNeeds;
  readonly #spells: Spells;
  /** These four are in time awake. */
  readonly #lasted = new Map<TroubleKind, number>();
  readonly #started: number;
  #lookedAt: number;
  #retryAt = -Infinity;
  #telling = false;
  #written: string | undefined;
  #unwritable = false;

  constructor(needs: AlertNeeds) {
    this.#needs = needs;
    this.#spells = readSpells(needs.file);
    this.#started = this.#lookedAt = needs.awake();
  }

  /** To be called every second or so. */
  async beat(): Promise<void> {
    const awake = this.#needs.awake();
    for (const kind of TROUBLE_KINDS) this.#follow(kind, awake - this.#lookedAt);
    this.#lookedAt = awake;
    this.#save();
    if (this.#telling || awake < this.#retryAt) return;
    this.#telling = true;
    try {
      for (const kind of TROUBLE_KINDS) await this.#tellOf(kind);
    } catch (error) {
      this.#needs.log.warn({ err: error }, 'The owner could not be told, and will be tried again');
      this.#retryAt = this.#needs.awake() + RETRY_GAP;
    } finally {
      this.#telling = false;
    }
  }

  #detailsOf(kind: TroubleKind): Message[] {
    return this.#needs.troubles.all.filter((trouble) => trouble.kind === kind).map(({ detail }) => detail);
  }

  #follow(kind: TroubleKind, elapsed: number): void {
    const now = this.#needs.now();
    const [detail] = this.#detailsOf(kind);
    let spell = this.#spells[kind];
    if (!detail) {
      if (!spell) return;
      spell.quietSince = Math.min(spell.quietSince ?? now, now);
      if (spell.phase === 'brief' && this.#isCalm(spell)) spell.phase = 'over';
      return;
    }
    const lasted = spell?.quietSince === null ? elapsed : 0;
    if (!spell || spell.phase === 'over') {
      const repeats = spell && now - (spell.quietSince ?? now) < DAY ? spell.repeats : 0;
      spell = this.#spells[kind] = { phase: 'brief', id: randomUUID(), detail, quietSince: null, repeats };
      this.#lasted.delete(kind);
    }
    spell.quietSince = null;
    const total = (this.#lasted.get(kind) ?? 0) + lasted;
    this.#lasted.set(kind, total);
    if (spell.phase === 'brief' && total >= graceFor(kind)) spell.phase = 'owed';
  }

  /** After a start, each part needs a while to find its trouble again. */
  #isCalm({ quietSince, repeats }: Spell): boolean {
    const { now, awake } = this.#needs;
    return quietSince !== null && now() - quietSince >= calmAfter(repeats) && awake() - this.#started >= CALM;
  }

  async #tellOf(kind: TroubleKind): Promise<void> {
    const spell = this.#spells[kind];
    if (spell?.phase !== 'owed' && spell?.phase !== 'told') return;
    const tell = (news: Alert['news'], details: Message[]): Promise<void> =>
      this.#needs.tell({ kind, news, details, key: `${spell.id} ${news}` });
    const details = this.#detailsOf(kind);
    if (spell.phase === 'owed' && details.length > 0) {
      await tell('began', details);
      spell.phase = 'told';
    } else if (details.length === 0 && this.#isCalm(spell)) {
      await (spell.phase === 'told' ? tell('cleared', []) : tell('passed', [spell.detail]));
      spell.phase = 'over';
      spell.repeats += 1;
    }
    this.#save();
  }

  #save(): void {
    const { file, log } = this.#needs;
    const text = JSON.stringify(this.#spells);
    if (text === this.#written) return;
    try {
      writeSpells(file, this.#spells);
      this.#written = text;
      this.#unwritable = false;
    } catch (error) {
      if (!this.#unwritable) log.warn({ err: error }, 'Cannot note what the owner has been told');
      this.#unwritable = true;
    }
  }
}
