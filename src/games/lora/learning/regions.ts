import type { Key, Translate } from '../../../i18n/translate.ts';
import type { Scene } from '../../../match/actor/scene.ts';
import { type Region, regionsOf } from '../../../web/render/screen.ts';
import { LEARNER, lessonAt, scriptedAction, stepOf } from '../rules/arranged/lessons.ts';
import type { Contract } from '../rules/contracts.ts';
import type { Card } from '../rules/deck.ts';
import type { HouseRules } from '../rules/house-rules.ts';
import { type Charge, pointsOf } from '../rules/scoring.ts';
import { ofSeat } from '../rules/seats.ts';
import type { FirstTry, LoraView } from '../rules/view.ts';
import { chargeWords, shortName } from '../web/words.ts';

type LoraScene = Scene<LoraView, HouseRules>;

interface Try {
  readonly contract: Contract;
  readonly charges: readonly Charge[];
}

const region = regionsOf<LoraScene>();

/** All are steady, so they cost an ordinary move nothing. A lesson has no chapters. */
export const LEARNING_REGIONS: readonly Region<LoraScene>[] = [
  region({
    id: 'lesson',
    slot: 'beside',
    template: 'lora/learning/lesson',
    personal: true,
    steady: true,
    select: (scene) => (isLearning(scene) ? sentenceOf(scene.view) : undefined),
  }),
  region({
    id: 'lesson-exits',
    slot: 'identity',
    template: 'lora/learning/exits',
    personal: true,
    steady: true,
    select: (scene) => (isLearning(scene) ? { prompt: scene.prompt } : undefined),
  }),
  region({
    id: 'ending',
    slot: 'finale',
    template: 'lora/learning/ending',
    personal: true,
    steady: true,
    select: ({ view, me, room: { playthroughId } }) => {
      if (!view?.table.arranged || view.table.stage !== 'finished') return undefined;
      const { arranged, sheet, rules } = view.table;
      const { contract, score } = sheet.at(-1) ?? {};
      const now = me && contract && score ? { contract, charges: ofSeat(score.charges, me) } : undefined;
      return { arranged: me && arranged, first: view.firstTry, now, rules, playthroughId };
    },
    present: (props, t) => ({ ...props, comparison: props.first && compare(props.first, props.now, props.rules, t) }),
  }),
];

/** What the learner is told now, and the card that it points at. */
export function sentenceOf({ table, hand }: LoraView): { step: string; key: Key; card?: Card; place?: number } {
  const lesson = lessonAt(table.number);
  if (table.stage === 'playing' && table.turn !== LEARNER) return { step: 'watch', key: 'lora.lesson.watch' };
  const step = `${lesson.contract}-${table.stage === 'playing' ? stepOf(lesson, table.deal.turns) : 'end'}`;
  const key = `lora.lesson.${step}` as Key;
  const card = scriptedAction(lesson, LEARNER, hand.legal);
  return card === 'pass' ? { step, key } : { step, key, card, place: hand.cards.indexOf(card) + 1 };
}

function isLearning(scene: LoraScene): scene is LoraScene & { readonly view: LoraView } {
  const { view, me } = scene;
  return me === LEARNER && view?.table.arranged === 'lessons' && view.table.stage !== 'finished';
}

/** A retry that was ended early has no `now`. */
function compare(first: FirstTry, now: Try | undefined, rules: HouseRules, t: Translate): object {
  const worded = ({ contract, charges }: Try): object => ({
    points: pointsOf(charges),
    why: `${shortName(contract, rules, t)}: ${chargeWords(charges, t)}`,
  });
  const gain = now && pointsOf(first.charges) - pointsOf(now.charges);
  const verdict = gain === undefined ? 'stopped' : gain > 0 ? 'better' : gain < 0 ? 'worse' : 'same';
  return {
    title: t(now && now.contract !== first.contract ? 'lora.retry.other' : `lora.retry.${verdict}`, {
      count: Math.abs(gain ?? 0),
    }),
    tries: [{ when: 'then', ...worded(first) }, ...(now ? [{ when: 'now', ...worded(now) }] : [])],
  };
}
