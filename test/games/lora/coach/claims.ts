import type { Seat } from '../../../../src/core/game.ts';
import { worthLater } from '../../../../src/games/lora/bot/choosing.ts';
import { Terms } from '../../../../src/games/lora/bot/model.ts';
import type { Choice, Code, Prize, Reason } from '../../../../src/games/lora/coach/reason.ts';
import { type Contract, PENALTY_CARDS } from '../../../../src/games/lora/rules/contracts.ts';
import { type Deal, legalCards } from '../../../../src/games/lora/rules/deal.ts';
import { type Card, DECK, outranks, RANKS, rankOf, suitOf } from '../../../../src/games/lora/rules/deck.ts';
import { chargesOf, penalisedTrickOf } from '../../../../src/games/lora/rules/scoring.ts';
import { ofSeat, SEATS, seatAfter } from '../../../../src/games/lora/rules/seats.ts';
import { type TakenTrick, trickWinner } from '../../../../src/games/lora/rules/tricks.ts';
import { expected, futuresOf } from './futures.ts';
import type { Faced } from './games.ts';

type Event = (end: Deal) => boolean;
type Stated = Required<Omit<Reason, 'best' | 'other'>> & { readonly best: Card; readonly other: Card };

/** Each thing that a reason's sentence states, checked on the true deal by the real rules. It shares no code with the coach's. */
export function claimsOf(faced: Faced, reason: Reason): boolean[] {
  const { deal, rules } = faced.state;
  const { best, other, card, top, suit, seat, prize, count, otherCount } = reason as Stated;
  const me = deal.turn as Seat;
  const hand = ofSeat(deal.hands, me);
  const theirs = SEATS.flatMap((each) => (each === me ? [] : ofSeat(deal.hands, each)));
  const lying = deal.trick.map((play) => play.card);
  const penalties = deal.contract ? PENALTY_CARDS[deal.contract] : [];
  const behind = [1, 2, 3].slice(0, 3 - lying.length).map((steps) => seatAfter(me, steps));
  const [leads, isLast] = [lying.length === 0, lying.length === 3];
  const inSuit = (cards: readonly Card[], like: string) => cards.filter((each) => suitOf(each) === like.at(-1));
  const beats = (one: Card, another: Card) => suitOf(one) === suitOf(another) && outranks(one, another);
  const heads = (played: Card) => trickWinner([...deal.trick, { seat: me, card: played }]) === me;
  const sure = (played: Card) =>
    heads(played) && behind.every((each) => !ofSeat(deal.hands, each).some((held) => beats(held, played)));
  const doomed = (led: Card) => inSuit(theirs, led).length > 0 && inSuit(theirs, led).every((each) => beats(each, led));
  const isTop = () => deal.trick.some((play) => play.card === top && play.seat === trickWinner(deal.trick));
  const costs = () =>
    deal.contract === 'minimum' || deal.taken.length + 1 === penalisedTrickOf(deal.contract as Contract, rules);
  const held = (ranks: string) => hand.filter((each) => ranks.includes(rankOf(each))).length;
  const isKept = () => hand.includes(card) && card !== best;

  const row = (from: Card, start = deal.layout.startingRank ?? rankOf(from)): Card[] => {
    const cards = inSuit(DECK, from);
    const inOrder = [...cards.slice(RANKS.indexOf(start)), ...cards.slice(0, RANKS.indexOf(start))];
    return inOrder.slice(inOrder.indexOf(from));
  };
  const blocks = (from: Card) => row(from).filter((each) => theirs.includes(each)).length;
  const waits = (cards: Card[]) =>
    cards.slice(0, cards.findLastIndex((each) => hand.includes(each)) + 1).filter((each) => !hand.includes(each))
      .length;
  const waitsFrom = (first: Card) =>
    DECK.filter((each) => rankOf(each) === rankOf(first)).reduce((sum, each) => sum + waits(row(each)), 0);
  const isEnd = (from: Card) =>
    !row(from)
      .slice(1)
      .some((each) => hand.includes(each));
  const leadsToCard = () => isKept() && row(best).includes(card);

  const cardsOf = (trick: TakenTrick) => trick.plays.map((play) => play.card);
  const brings: Record<Prize, (trick: TakenTrick, end: Deal) => boolean> = {
    trick: () => true,
    'last-trick': ({ number }) => number === 8,
    'sixth-trick': ({ number }) => number === 6,
    queen: (trick) => cardsOf(trick).some((each) => rankOf(each) === 'Q'),
    heart: (trick) => cardsOf(trick).some((each) => suitOf(each) === 'H'),
    jack: (trick) => cardsOf(trick).includes('JC'),
    king: (trick) => cardsOf(trick).includes('KH'),
    'costly-trick': (trick, end) =>
      cardsOf(trick).some((each) => PENALTY_CARDS[end.contract as Contract].includes(each)),
  };
  const takes =
    (from: number, to?: number, by?: Card): Event =>
    (end) =>
      end.taken
        .slice(deal.taken.length)
        .slice(from, to)
        .some(
          (trick) => trick.taker === me && brings[prize ?? 'trick'](trick, end) && (!by || cardsOf(trick).includes(by)),
        );
  const [now, ever] = [takes(0, 1), takes(0)];
  const later = (by: Card) => takes(1, undefined, by);
  const wins: Event = (end) => end.taken[deal.taken.length]?.taker === me;
  const charged =
    (who: Seat, why: string): Event =>
    (end) =>
      chargesOf(end, who, rules).some((charge) => charge.reason === why);
  const passesNext: Event = (end) => end.turns[deal.turns.length + 4]?.action === 'pass';
  const stranded: Event = (end) => ofSeat(end.hands, me).includes(card);
  const share = (choice: Choice, stated: number | undefined, event: Event) =>
    Math.abs(100 * expected(futuresOf(faced, choice), event) - Number(stated)) <
    (stated === 0 || stated === 100 ? 1e-6 : 1);
  const afterBest = (event: Event) => share(best, reason.withBest, event);
  const afterOther = (event: Event) => share(other, reason.withOther, event);
  const rises = (event: Event) =>
    afterBest(event) && afterOther(event) && Number(reason.withBest) > Number(reason.withOther);
  const falls = (event: Event) =>
    afterBest(event) && afterOther(event) && Number(reason.withBest) < Number(reason.withOther);
  const standing = (choice: Choice) =>
    expected(futuresOf(faced, choice), (end) => {
      const points = SEATS.map((each) => chargesOf(end, each, rules).reduce((sum, charge) => sum + charge.points, 0));
      return (points[me - 1] as number) - points.reduce((sum, each) => sum + each) / 4;
    });
  const forgone = (choice: Choice) =>
    deal.contract ? 0 : 0.75 * worthLater({ ...faced.question, contract: choice as Contract });
  const gap = () => standing(other) + forgone(other) - standing(best) - forgone(best);
  const is = (choice: Choice, contract: Contract) => choice === contract;
  const avoidsTricks = (choice: Choice) => !is(choice, 'maximum') && !is(choice, 'lora');

  const claims: Record<Code, () => boolean[]> = {
    forced: () => [legalCards(deal, me).length < 2],
    settled: () => [
      ![...hand, ...theirs, ...lying].some((each) => penalties.includes(each)),
      deal.taken.length >= penalisedTrickOf(deal.contract as Contract, rules),
    ],
    equal: () => [
      suitOf(best) === suitOf(other),
      penalties.includes(best) === penalties.includes(other),
      heads(best) === heads(other),
      theirs.every((each) => beats(each, best) === beats(each, other)),
    ],
    close: () => [gap() > -1e-9, gap() < 0.5 * new Terms(deal.contract ?? (best as Choice as Contract), rules).stakes],
    unsure: () => [gap() > 0],
    numbers: () => [gap() > 0],

    sweep: () => [rises(charged(me, 'sweep'))],
    'stop-sweep': () => [
      seat !== me,
      deal.taken.every((trick) => trick.taker === seat || !brings.heart(trick, deal)),
      falls(charged(seat, 'sweep')),
    ],
    'sweep-risk': () => [falls((end) => SEATS.some((each) => each !== me && charged(each, 'sweep')(end)))],
    'double-king': () => [rules['double-king'], falls(charged(me, 'double-king'))],
    'duck-last': () => [isLast, lying.includes(card), penalties.includes(card), !heads(best), heads(other)],
    'duck-penalty': () => [lying.includes(card), penalties.includes(card), !heads(best), afterOther(wins)],
    duck: () => [costs(), isTop(), beats(top, best), afterOther(wins)],
    'duck-sure': () => [costs(), isTop(), beats(top, best), sure(other)],
    'own-penalty': () => [penalties.includes(other), afterOther(wins)],
    'dead-suit': () => [leads, suitOf(other) === suit, inSuit(theirs, suit).length === 0],
    'void-behind': () => [
      behind.includes(seat),
      suitOf(lying[0] ?? other) === suit,
      inSuit(ofSeat(deal.hands, seat), suit).length === 0,
      deal.taken.some(
        ({ plays }) =>
          suitOf(plays[0]?.card as Card) === suit &&
          plays.some((play) => play.seat === seat && suitOf(play.card) !== suit),
      ),
      falls(now),
    ],
    'may-fall': () => [!isLast, theirs.includes(card), penalties.includes(card), beats(other, card), falls(now)],
    'sure-loser': () => [leads, doomed(best), falls(now)],
    'short-suit': () => [suitOf(other) === suit, inSuit(theirs, suit).length === count, !isLast, falls(now)],
    'likelier-beaten': () => [falls(now)],
    'give-penalty': () => [penalties.includes(best), !heads(best)],
    'discard-danger': () => [
      suitOf(lying[0] as Card) === suit,
      inSuit(hand, suit).length === 0,
      afterOther(later(best)),
    ],
    'duck-high': () => [isTop(), beats(top, best), afterOther(later(best))],
    'free-trick': () => [
      isLast,
      !costs(),
      ![...lying, best].some((each) => penalties.includes(each)),
      afterOther(later(best)),
    ],
    'yours-anyway': () => [sure(best), sure(other), afterOther(later(best))],
    'spend-now': () => [
      afterOther(later(best)),
      expected(futuresOf(faced, best), now) < Number(reason.withOther) / 100,
    ],
    'keep-low': () => [isKept(), beats(card, other), falls(later(card))],
    'make-void': () => [inSuit(hand, suit).join() === best, isKept(), falls(later(card))],
    shorten: () => [suitOf(best) === suit, isKept(), falls(later(card))],
    'draw-out': () => [leads, theirs.includes(card), penalties.includes(card), beats(card, best), falls(ever)],
    'stay-off-lead': () => [afterOther((end) => wins(end) && takes(1, 2)(end))],
    'keep-exit': () => [doomed(other), isKept(), falls(later(card))],
    'later-danger': () => [isKept(), falls(later(card))],

    'win-last': () => [isLast, heads(best), !heads(other)],
    overtake: () => [sure(best), !heads(other)],
    cash: () => [sure(best), afterOther(wins)],
    'likelier-win': () => [rises(wins)],
    'win-cheaply': () => [sure(best), beats(other, best), afterBest(later(other))],
    spare: () => [!heads(other), afterBest(later(other))],
    wait: () => [afterOther(wins), afterBest(later(other))],
    'keep-entry': () => [!theirs.some((each) => beats(each, other)), isKept(), rises(later(card))],
    'keep-guard': () => [beats(card, other), theirs.some((each) => beats(each, card)), rises(later(card))],
    'drive-out': () => [leads, theirs.includes(top), beats(top, card), beats(top, best), rises(later(card))],
    'take-lead': () => [sure(best), isKept(), rises(later(card))],
    'later-winner': () => [isKept(), rises(later(card))],

    'open-near': () => [
      !deal.layout.startingRank,
      waitsFrom(best) === count,
      waitsFrom(other) === otherCount,
      count < otherCount,
    ],
    'open-stranded': () => [row(`${rankOf(other)}${suitOf(card)}`)[count - 1] === card, falls(stranded)],
    'open-many': () => [held(rankOf(best)) === count, held(rankOf(other)) === otherCount, count > otherCount],
    'save-passes': () => [rules['passing-costs'], falls(passesNext)],
    'block-seat': () => [ofSeat(deal.hands, seat).length === count, falls(charged(seat, 'went-out'))],
    'hold-and-move': () => [leadsToCard(), isEnd(other), blocks(other) > 0],
    'hold-back': () => [isEnd(other), blocks(other) === count],
    'block-more': () => [blocks(other) === count, blocks(best) === otherCount, count > otherCount],
    'row-can-wait': () => [suitOf(other) === suit, waits(row(other)) === 0, leadsToCard()],
    'longer-way': () => [
      leadsToCard(),
      isEnd(card) || !deal.layout.startingRank,
      waits(row(best)) === count,
      waits(row(other)) === otherCount,
      count > otherCount,
    ],
    'free-card': () => [leadsToCard(), falls(stranded)],
    'next-move': () => [row(best)[1] === card, isKept(), afterOther(passesNext)],

    'high-hand': () => [is(best, 'maximum'), held('KA') === count, count > 2],
    'low-hand': () => [avoidsTricks(best), held('789') === count, count > 3],
    'too-low': () => [is(other, 'maximum'), held('KA') === count, count < 2],
    'too-high': () => [avoidsTricks(other), held('KA') === count, count > 2],
    'sweeping-hand': () => [is(best, 'hearts'), afterBest(charged(me, 'sweep'))],
    'quick-layout': () => [is(best, 'lora'), afterBest(charged(me, 'went-out'))],
    'slow-layout': () => [is(other, 'lora'), afterOther(charged(me, 'went-out'))],
    'safe-hand': () => [afterBest(ever)],
    'dangerous-card': () => [hand.includes(card), afterOther(takes(0, undefined, card))],
  };
  return claims[reason.code]();
}
