import type { Job } from '../../core/eventually.ts';
import type { TableClocks } from '../decisions/table-clocks.ts';
import type { MatchEvent } from '../model/events.ts';
import { phaseOf } from '../model/match.ts';
import type { Attendance } from './audience.ts';
import { Countdown, Deadline } from './countdown.ts';
import type { Recorder } from './recorder.ts';
import { atOnce, nextStep, type Step } from './steps.ts';
import { MOST_LINES } from './write-limit.ts';

const RETRY_MS = 1000;

interface StepperNeeds {
  readonly pace: number;
  attendance(): Attendance;
  /** Records the event, or throws. */
  take(event: MatchEvent): Job<void>;
  /** Asks for `advance` to be called once the match is free. */
  ring(dueKey?: string): void;
  failed(error: unknown): void;
}

/** Takes a match's steps as they fall due, and keeps the timers for what time alone will change. */
export class Stepper {
  readonly #recorder: Recorder;
  readonly #clocks: TableClocks;
  readonly #needs: StepperNeeds;
  readonly #stepTimer = new Countdown();
  readonly #deadline = new Deadline(() => this.#needs.ring());

  constructor(recorder: Recorder, clocks: TableClocks, needs: StepperNeeds) {
    this.#recorder = recorder;
    this.#clocks = clocks;
    this.#needs = needs;
  }

  /** False when a step failed, as on a full disk. That leaves the state as it was, and the step is tried again. */
  *advance(dueKey?: string): Job<boolean> {
    try {
      let step = this.#next();
      for (; step && (step.ms === 0 || step.key === dueKey); step = this.#next()) yield* this.#needs.take(step.event);
      if (step) this.#stepTimer.set(step.key, step.ms, () => this.#needs.ring(step.key));
      else this.#stepTimer.clear();
      return true;
    } catch (error) {
      this.#needs.failed(error);
      this.#stepTimer.set('retry', RETRY_MS, () => this.#needs.ring());
      return false;
    } finally {
      this.#deadline.set(this.#needs.attendance().attended ? this.#clocks.nextDeadline() : Infinity);
    }
  }

  close(): void {
    this.#stepTimer.close();
    this.#deadline.close();
  }

  #next(): Step | undefined {
    const { match, lines } = this.#recorder;
    this.#clocks.update(match, this.#needs.attendance());
    if (lines >= MOST_LINES && phaseOf(match) === 'playing') return atOnce({ type: 'stop' });
    return nextStep(match, this.#clocks, this.#needs.pace);
  }
}
