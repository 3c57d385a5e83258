import { type Eventually, type Job, wait } from '../../core/eventually.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { MatchEvent } from '../model/events.ts';
import type { Match } from '../model/match.ts';
import { Countdown } from './countdown.ts';
import { Mailbox } from './mailbox.ts';
import type { Recorder, RecorderRefusal } from './recorder.ts';
import type { RequestRefusal } from './requests.ts';

const DOUBT_MS = 1000;

type ServerRefusal =
  'not-seated' | 'not-slow' | 'link-expired' | 'no-hints' | 'nothing-to-hint' | 'table-busy' | 'crashed';

export type Answer<Value = void> = Result<Value, ServerRefusal | RequestRefusal | RecorderRefusal>;

/** Looks at the match once it is free, and gives the event to record, or none. */
export type Decide = (match: Match) => Answer<MatchEvent | undefined>;

interface DeskNeeds {
  committed(event: MatchEvent, before: Match): void;
  /** The match has been read anew from its journal. */
  reloaded(): void;
  /** The store has failed within the last second. */
  stalled(): void;
  /** Whatever follows a change, up to showing it. */
  settle(): Job<Answer>;
  failed(error: unknown): void;
}

/** Takes a match's requests one at a time, and sees each through: decide, store, commit, settle. No method throws. */
export class Desk {
  readonly #recorder: Recorder;
  readonly #needs: DeskNeeds;
  readonly #mailbox = new Mailbox<Answer>();
  readonly #doubtTimer = new Countdown();

  constructor(recorder: Recorder, needs: DeskNeeds) {
    this.#recorder = recorder;
    this.#needs = needs;
  }

  request(decide: Decide, by: 'person' | 'table' = 'person'): Eventually<Answer> {
    return this.#mailbox.isFull ? refuse('table-busy') : this.post(this.#answer(decide, by));
  }

  refresh(): Eventually<unknown> {
    return this.post(this.#catchUp(), 'refresh');
  }

  rewrite(change: () => Promise<void>): Eventually<Answer> {
    return this.post(this.#rewrite(change));
  }

  /** As `Mailbox.post`. */
  post(job: Job<Answer>, name?: string): Eventually<Answer> {
    return this.#mailbox.post(this.#guarded(job), name);
  }

  /** For a job that has its turn already. It throws unless the step is stored, or the journal has moved on. */
  *takeStep(event: MatchEvent): Job<void> {
    const taken = yield* this.#commit(event, 'table');
    if (!taken.ok && !(yield* this.#recorder.catchUp())) throw new Error(`${event.type}: ${taken.refusal}`);
  }

  close(): void {
    this.#doubtTimer.close();
  }

  #lookAgain(): void {
    if (this.#recorder.isInDoubt) this.#needs.stalled();
    void this.refresh();
  }

  *#guarded(job: Job<Answer>): Job<Answer> {
    try {
      return yield* job;
    } catch (error) {
      this.#needs.failed(error);
      return refuse('crashed');
    } finally {
      if (this.#recorder.wantsALook) this.#doubtTimer.set('doubt', DOUBT_MS, () => this.#lookAgain());
    }
  }

  /** A refusal may only mean that this actor is behind its journal, so then the request gets a second look. */
  *#answer(decide: Decide, by: 'person' | 'table'): Job<Answer> {
    const decided = decide(this.#recorder.match);
    const answer = decided.ok && decided.value ? yield* this.#commit(decided.value, by) : decided;
    if (answer.ok) return yield* this.#needs.settle();
    // Its line may yet turn out to be stored, and deciding again would then double it.
    if (answer.refusal === 'not-saved' && this.#recorder.isInDoubt) return answer;
    const { lines } = this.#recorder;
    yield* this.#catchUp();
    return this.#recorder.lines === lines ? answer : yield* this.#answer(decide, by);
  }

  *#rewrite(change: () => Promise<void>): Job<Answer> {
    yield* wait(change());
    const shown = yield* this.#catchUp();
    return this.#recorder.isInDoubt ? refuse('not-saved') : shown;
  }

  *#catchUp(): Job<Answer> {
    if (!(yield* this.#recorder.catchUp())) return accept(undefined);
    this.#needs.reloaded();
    return yield* this.#needs.settle();
  }

  *#commit(event: MatchEvent, by: 'person' | 'table'): Job<Answer> {
    const before = this.#recorder.match;
    const recorded = yield* this.#recorder.record(event, by);
    if (recorded.ok) this.#needs.committed(event, before);
    return recorded;
  }
}
