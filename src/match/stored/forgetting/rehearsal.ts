import type { Game } from '../../../core/game.ts';
import { giveWay } from '../../give-way.ts';
import type { Match } from '../../model/match.ts';
import { recoverLine } from '../../model/recovery.ts';
import type { Revision } from './revision.ts';
import { LINES_A_SLICE } from './roster.ts';

/** A line this long, such as one with a loadout, is a slice by itself. */
const LONG_LINE = 2000;

/** Replays a sound journal as a revision would leave it, and rejects if it cannot. It uses the revision up. */
export async function rehearse(games: readonly Game[], lines: readonly string[], revision: Revision): Promise<void> {
  let match: Match | undefined;
  for (const [index, line] of lines.entries()) {
    if (index % LINES_A_SLICE === 0 || line.length > LONG_LINE) await giveWay();
    const next = recoverLine(games, match, revision.line(line));
    if (!next.ok) throw new Error(`Line ${index + 1} would not replay once revised: ${next.refusal}`);
    match = next.value;
  }
}
