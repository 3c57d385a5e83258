import { LRUCache } from 'lru-cache';
import type { Log } from '../../../core/log.ts';
import type { Random } from '../../../core/random.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import type { PlayerId } from '../../../match/secrets.ts';
import { Experiment, sortOut } from '../bot/lab/experiment.ts';
import type { LabAnswer, LabQuestion } from '../bot/lab/questions.ts';
import type { Card } from '../rules/cards/card.ts';
import { identityOf } from '../rules/cards/check.ts';
import type { SetDraft } from '../rules/making/plan.ts';

// docs/games/crystecks-lab.md states each of these.
export const RUNS_AN_ADDRESS = 4;
export const RUNS_A_SERVER = 8;
export const KEPT_RUNS = 100;
export const UNWATCHED_MS = 120_000;

export type LabRefusal = 'nothing-to-test' | 'address-busy' | 'busy';

export interface Run {
  /** As it was when the run began. */
  readonly draft: SetDraft;
  readonly experiment: Experiment;
  state: 'running' | 'stopped' | 'failed' | 'done';
}

export interface Asker {
  readonly player: PlayerId;
  readonly draftId: string;
}

interface Turn {
  readonly run: Run;
  readonly address: string;
  watchedAt: number;
}

interface Needs {
  readonly random: Random;
  readonly log: Log;
  readonly runsAnAddress: number;
  judge(question: LabQuestion): Promise<unknown>;
}

/** Whether two cards, or two empty places, are the same to the lab. A new name or picture is no change. */
export function playsAlike(one: Card | null | undefined, other: Card | null | undefined): boolean {
  if (!one || !other) return !one && !other;
  return identityOf(one) === identityOf(other) && one.rarity === other.rarity && one.crystal === other.crystal;
}

export function hasChanged({ draft: tested }: Run, draft: SetDraft): boolean {
  return tested.paradigm !== draft.paradigm || draft.cards.some((card, at) => !playsAlike(card, tested.cards[at]));
}

/** The lab's runs. Those under way take turns, with one question at a time between them, so the coach is not crowded out. */
export class Runs {
  readonly #needs: Needs;
  readonly #kept = new LRUCache<string, Run>({ max: KEPT_RUNS });
  /** The next to ask comes first. */
  readonly #underWay = new Map<PlayerId, Turn>();
  #isWorking = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** How many runs share the bots just now. */
  get countUnderWay(): number {
    return this.#underWay.size;
  }

  /** A draft's latest run. Looking keeps it going. */
  watch(asker: Asker): Run | undefined {
    const run = this.#kept.get(keyOf(asker));
    const turn = this.#underWay.get(asker.player);
    if (turn && turn.run === run) turn.watchedAt = Date.now();
    return run;
  }

  /** Goes on with the draft's run if that is unfinished and still true of it. A player's other run stops. */
  start(asker: Asker, address: string, draft: SetDraft): Result<Run, LabRefusal> {
    const { player } = asker;
    const last = this.watch(asker);
    const unfinished = last && last.state !== 'done' && !hasChanged(last, draft) ? last : undefined;
    if (unfinished?.state === 'running') return accept(unfinished);
    if (sortOut(draft).tested.length === 0) return refuse('nothing-to-test');
    const others = [...this.#underWay].filter(([owner]) => owner !== player);
    if (others.filter(([, turn]) => turn.address === address).length >= this.#needs.runsAnAddress)
      return refuse('address-busy');
    if (others.length >= RUNS_A_SERVER) return refuse('busy');
    this.#end(player, 'stopped');
    const run = unfinished ?? { draft, experiment: new Experiment(draft, this.#needs.random), state: 'running' };
    run.state = 'running';
    this.#kept.set(keyOf(asker), run);
    this.#underWay.set(player, { run, address, watchedAt: Date.now() });
    if (!this.#isWorking) void this.#work();
    return accept(run);
  }

  close(): void {
    for (const player of this.#underWay.keys()) this.#end(player, 'stopped');
  }

  /** A map's iterator also reaches what is added meanwhile, so putting a run at the back makes a round. */
  async #work(): Promise<void> {
    this.#isWorking = true;
    for (const [player, turn] of this.#underWay) {
      const state = Date.now() - turn.watchedAt > UNWATCHED_MS ? 'stopped' : await this.#step(player, turn);
      if (this.#underWay.get(player) !== turn) continue;
      this.#end(player, state);
      if (state === 'running') this.#underWay.set(player, turn);
    }
    this.#isWorking = false;
  }

  /** What comes after its turn was ended is dropped, even if the run has been taken up again since. */
  async #step(player: PlayerId, turn: Turn): Promise<Run['state']> {
    const { experiment } = turn.run;
    const isWanted = (): boolean => this.#underWay.get(player) === turn;
    try {
      const answer = await this.#needs.judge(experiment.next());
      if (isWanted()) experiment.learn(answer as LabAnswer);
      return experiment.isDone ? 'done' : 'running';
    } catch (error) {
      if (isWanted()) this.#needs.log.error({ err: error }, 'lab run failed');
      return 'failed';
    }
  }

  #end(player: PlayerId, state: Run['state']): void {
    const turn = this.#underWay.get(player);
    if (turn) turn.run.state = state;
    this.#underWay.delete(player);
  }
}

function keyOf({ player, draftId }: Asker): string {
  return `${player}/${draftId}`;
}
