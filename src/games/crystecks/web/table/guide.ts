import type { Translate } from '../../../../i18n/translate.ts';
import { moveFor } from '../../bot/bot.ts';
import { fiendsOf } from '../../rules/duel/state.ts';
import type { DuelMove } from '../../rules/input.ts';
import type { DuelView, OwnView } from '../../rules/view.ts';
import { labelOf } from './controls.ts';
import { type DuelRegion, mentionIn, movesIn, type Names, nameOf, openSideOf, region, thingOf } from './scene.ts';

const ATTUNING = ['attune', 'energy', 'colours'] as const;
/** After this turn, the lessons on what comes up in every turn have been read often enough. */
const LEARNING_TURNS = 10;

type Lesson =
  | (typeof ATTUNING)[number]
  | ('hold' | 'enough')
  | ('goal' | 'fiend' | 'spell' | 'fresh' | 'by-itself' | 'attack' | 'block' | 'window' | 'aim' | 'discard');

export const GUIDE_REGION: DuelRegion = region({
  id: 'guide',
  slot: 'felt',
  template: 'crystecks/table/felt/guide',
  personal: true,
  select: (scene) => {
    const { view, room } = scene;
    if (!view?.own || !view.table.guided || view.table.ending) return undefined;
    return { view, names: room.names, code: room.code, isAsked: movesIn(scene).length > 0 };
  },
  present: ({ view, names, code, isAsked }, t) => {
    const advice = isAsked ? moveFor(view, 'medium') : undefined;
    const lesson = lessonFor(view, advice);
    return {
      ...{ code, advice, lesson: lesson && t(`crystecks.guide.${lesson}`) },
      suggestion: advice && t('crystecks.guide.try', { move: wordMove(advice, view, names, t) }),
    };
  },
});

/** The idea behind the move that is advised, or behind the wait. */
function lessonFor(view: DuelView, advice: DuelMove | undefined): Lesson | undefined {
  const { table } = view;
  const { seat, draft, hand, moves } = view.own as OwnView;
  if (table.turn === 0) return 'goal';
  const kind = table.question?.kind;
  if (advice?.do === 'aim') return 'aim';
  if (advice && kind !== 'play') return kind;
  if (advice?.do === 'attune') return ATTUNING[openSideOf(table, seat).attuned.length];
  if (advice?.do === 'end' && moves.some((move) => move.do === 'cast')) return 'hold';
  if (table.turn > LEARNING_TURNS) return advice && moves.some((move) => move.do === 'attune') ? 'enough' : undefined;
  if (draft?.kind === 'attack' || advice?.do === 'attack') return 'attack';
  if (advice?.do === 'cast') {
    return hand.some(({ copy }) => copy.id === advice.card && copy.card.type === 'fiend') ? 'fiend' : 'spell';
  }
  if (fiendsOf(table, seat).some(({ fresh }) => fresh)) return 'fresh';
  if (advice) return 'colours';
  if (table.active === seat) return undefined;
  if (table.turn === 1) return 'goal';
  return fiendsOf(table, seat).length > 0 ? 'fresh' : 'by-itself';
}

function wordMove(move: DuelMove, view: DuelView, names: Names, t: Translate): string {
  const verb = labelOf(move, view.own?.draft, t);
  const id = thingOf(move);
  const thing = id && mentionIn(view, id);
  return thing ? t('crystecks.guide.on', { verb, card: nameOf(thing, names, t) }) : verb;
}
