import type { PlayerId } from '../../../match/secrets.ts';
import type { SetDraft } from '../rules/making/plan.ts';

export interface TrialDraft extends SetDraft {
  /** The numbers of the cards that "Fill the rest" made. */
  readonly byChance: readonly number[];
}

/** How the lab and a test duel read a draft. */
export interface DraftSource {
  find(player: PlayerId, id: string): Promise<TrialDraft | undefined>;
}
