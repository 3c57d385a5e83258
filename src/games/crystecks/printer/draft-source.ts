import type { PlayerId } from '../../../match/secrets.ts';
import type { SetDraft } from '../rules/making/plan.ts';

/** How the lab and a test duel read a draft. */
export interface DraftSource {
  find(player: PlayerId, id: string): Promise<SetDraft | undefined>;
}
