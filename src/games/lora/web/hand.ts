import { perLanguage, type Translate } from '../../../i18n/translate.ts';
import type { Scene } from '../../../match/actor/scene.ts';
import { cardNames } from '../../../web/render/cards.ts';
import { renderToKeep } from '../../../web/render/templates.ts';
import type { Hint } from '../coach/coach.ts';
import { type Card, DECK, type Suit, suitOf } from '../rules/deck.ts';
import type { HouseRules } from '../rules/house-rules.ts';
import type { HandView, LoraView } from '../rules/view.ts';
import { hintWords, reasonWords } from './reasons.ts';
import { contractWords } from './words.ts';

type Task = 'lead' | 'follow' | 'void' | 'open' | 'lay' | 'pass' | 'choose';
type Buttons = Readonly<Record<Card, string>>;

interface HandProps extends HandView {
  readonly prompt: string | undefined;
  readonly rules: HouseRules;
  readonly number: number;
  readonly task: Task | undefined;
  readonly coached: boolean;
  readonly hint: Hint | 'busy' | undefined;
  /** Only with a hint, whose reason may name a player. */
  readonly names: readonly string[] | undefined;
  readonly led: Suit | undefined;
  readonly onward: 'next-deal' | 'to-results' | false;
  readonly countdown: Scene['countdown'];
}

const NO_MOVES = { legal: [], mustPass: false, choices: [] } as const;

/** Two hands are sent for every move, and a card has only three looks, so each is rendered just once. */
const buttonsIn = perLanguage((t) => {
  const buttons = (look: string): Buttons =>
    Object.fromEntries(
      DECK.map((card) => [card, renderToKeep('lora/felt/held-card', { card, name: cardNames(t)[card], look }, t)]),
    ) as Buttons;
  return { playable: buttons('playable'), barred: buttons('barred'), hinted: buttons('hinted') };
});

export function selectHand({
  view,
  me,
  prompt,
  room,
  hint,
  countdown,
}: Scene<LoraView, HouseRules>): HandProps | undefined {
  if (!view || !me || view.table.stage === 'finished') return undefined;
  const { stage, turn, deal, number, sheet, rules } = view.table;
  const { cards } = view.hand;
  const { legal, mustPass, choices } = prompt ? view.hand : NO_MOVES;
  const isMyTurn = turn === me && prompt !== undefined;
  const lead = isMyTurn ? deal.trick[0] : undefined;
  return {
    cards,
    legal,
    mustPass,
    choices,
    prompt,
    rules,
    number,
    task: isMyTurn ? taskOf(view) : undefined,
    coached: room.coached && legal.length + choices.length > 1,
    hint: hint as HandProps['hint'],
    names: hint && room.names,
    led: lead && suitOf(lead.card),
    onward: stage === 'summary' && (number < sheet.length ? 'next-deal' : 'to-results'),
    countdown: stage === 'summary' ? countdown : undefined,
  };
}

export function presentHand(hand: HandProps, t: Translate): object {
  const { cards, legal, rules, names = [] } = hand;
  const hint = hand.hint === 'busy' ? undefined : hand.hint;
  const looks = buttonsIn(t);
  const hinted = hint?.move.event === 'play_card' ? hint.move.card : undefined;
  let buttons = '';
  for (const card of cards)
    buttons += looks[card === hinted ? 'hinted' : legal.includes(card) ? 'playable' : 'barred'][card];
  return {
    hand,
    buttons,
    advice: callOf(hand, t),
    reason: hint && reasonWords(hint.reason, { rules, names }, t),
    choices: hand.choices.map((contract) => ({ contract, ...contractWords(contract, rules, t) })),
  };
}

function callOf({ hint, task, led, rules }: HandProps, t: Translate): string {
  if (hint) return hint === 'busy' ? t('lora.coach.busy') : hintWords(hint, rules, t);
  return task ? t(`lora.hint.${task}`, { suit: led ? t(`card.suit.${led}`) : '' }) : '';
}

function taskOf({ table: { deal }, hand }: LoraView): Task {
  if (!deal.contract) return 'choose';
  if (hand.mustPass) return 'pass';
  if (deal.contract === 'lora') return deal.layout.startingRank ? 'lay' : 'open';
  const [lead] = deal.trick;
  if (!lead) return 'lead';
  return hand.legal.some((card) => suitOf(card) === suitOf(lead.card)) ? 'follow' : 'void';
}
