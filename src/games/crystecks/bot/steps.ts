import type { Crystal } from '../rules/cards/crystals.ts';
import type { Choice } from '../rules/duel/choices.ts';
import type { Id } from '../rules/duel/state.ts';
import type { Act } from '../rules/input.ts';
import type { DuelView, OwnView } from '../rules/view.ts';

/** The next move that a choice takes, given what the draft already holds. */
export function stepTowards(choice: Choice, view: DuelView): Act {
  const { draft, moves } = view.own as OwnView;
  switch (choice.kind) {
    case 'attune':
      return { do: 'attune', card: choice.copy.id, crystal: choice.crystal };
    case 'discard':
      return { do: 'discard', card: choice.copy.id };
    case 'aim':
      return { do: 'aim', target: choice.target, nth: 0 };
    case 'cast': {
      const [first] = moves;
      if (first?.do === 'aim') return { ...first, target: choice.aims[first.nth] as Id };
      if (first?.do === 'pay') return { ...first, crystal: choice.paid[first.nth] as Crystal };
      return { do: 'cast', card: choice.copy.id };
    }
    case 'attack': {
      const chosen = draft?.kind === 'attack' ? draft.attackers : [];
      const fiend = choice.attackers.find((id) => !chosen.includes(id));
      return fiend ? { do: 'attack', fiend } : { do: 'done' };
    }
    case 'block': {
      const { blocks = [], blocker } = draft?.kind === 'block' ? draft : {};
      const next = choice.blocks.find((block) => !blocks.some((made) => made.blocker === block.blocker));
      if (!next) return { do: 'done' };
      return blocker ? { do: 'against', fiend: next.attacker } : { do: 'block', fiend: next.blocker };
    }
    default:
      return { do: choice.kind };
  }
}
