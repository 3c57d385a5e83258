import type { Random } from '../../../../src/core/random.ts';
import type { Paradigm } from '../../../../src/games/crystecks/rules/cards/card.ts';
import { COLOURS, type Crystal } from '../../../../src/games/crystecks/rules/cards/crystals.ts';
import { SET_SIZE } from '../../../../src/games/crystecks/rules/cards/paradigms.ts';
import { anyOf } from '../../../../src/games/crystecks/rules/making/chance.ts';
import { isPlan, type SetDraft } from '../../../../src/games/crystecks/rules/making/plan.ts';

const CHOSEN: Partial<Record<Paradigm, number>> = { hybrid: 6, pyramid: 6, duel: 2 };

export function emptyDraft(paradigm: Paradigm, crystals: readonly Crystal[] = []): SetDraft {
  return { name: 'Emberwood', paradigm, crystals, cards: Array(SET_SIZE).fill(null) };
}

/** An empty draft with any choice of crystals that the paradigm allows. */
export function anyDraft(paradigm: Paradigm, random: Random): SetDraft {
  const crystals = (): Crystal[] => Array.from({ length: CHOSEN[paradigm] ?? 0 }, () => anyOf(COLOURS, random));
  let draft = emptyDraft(paradigm, crystals());
  while (!isPlan(draft)) draft = emptyDraft(paradigm, crystals());
  return draft;
}
