import { RANKS } from '../../../core/cards.ts';
import type { Seat } from '../../../core/game.ts';
import { otherThan } from '../../../core/race.ts';
import type { Translate } from '../../../i18n/translate.ts';
import type { Room } from '../../../match/actor/scene.ts';
import { cardNames } from '../../../web/render/cards.ts';
import { TUTOR } from '../bot/bot.ts';
import { type Card, rankOf } from '../rules/deck.ts';
import { STOCK_SIZE } from '../rules/layout.ts';
import { at } from '../rules/pair.ts';
import type { SpeedView } from '../rules/view.ts';

type Lesson = 'move' | 'draw' | 'race' | 'runs' | 'last';

/** What a player is told above their cards, and the button that goes with it. */
export interface Call {
  readonly prompt: string | undefined;
  readonly tutored: boolean;
  readonly button?: 'ready' | 'resume' | 'flip';
  readonly says?:
    | `call.${'ready' | 'resume' | 'awaited' | 'waiting' | 'stuck'}`
    | `tutor.${'ready' | 'wait' | 'stuck'}`;
  readonly name?: string;
  readonly coaching?: { readonly card: Card; readonly top: Card; readonly lesson: Lesson };
}

export function callOf({ table, hand }: SpeedView, me: Seat, prompt: string | undefined, room: Room): Call {
  const { stage, stuck, agreed, piles, sides } = table;
  const opponent = room.seats[otherThan(me) - 1];
  const name = opponent?.name ?? '';
  const tutored = opponent?.bot === TUTOR;
  const call = { prompt, tutored };

  if (agreed.includes(me)) return { ...call, says: 'call.waiting', name };
  if (!prompt) return call;
  if (stuck) return { ...call, button: 'flip', says: tutored ? 'tutor.stuck' : 'call.stuck' };
  if (stage === 'dealt' || stage === 'paused') {
    const button = stage === 'dealt' ? 'ready' : 'resume';
    if (tutored && stage === 'dealt') return { ...call, button, says: 'tutor.ready' };
    return { ...call, button, says: agreed.length > 0 ? 'call.awaited' : `call.${button}`, name };
  }
  if (!tutored || stage !== 'racing') return call;
  const [play] = hand.plays;
  if (!play) return { ...call, says: 'tutor.wait' };
  const top = at(piles, play.pile).top as Card;
  return { ...call, coaching: { card: play.card, top, lesson: lessonFor(at(sides, me).stock) } };
}

export function presentCall({ says, name = '', coaching, ...call }: Call, t: Translate): object {
  if (!coaching) return { ...call, advice: says ? t(`speed.${says}`, { name }) : '' };
  const { card, top, lesson } = coaching;
  const gap = RANKS.indexOf(rankOf(card)) - RANKS.indexOf(rankOf(top));
  const step = Math.abs(gap) > 1 ? 'wrap' : gap > 0 ? 'up' : 'down';
  const names = cardNames(t);
  return {
    ...call,
    advice: t(`speed.tutor.${step}`, { card: names[card], top: names[top] }),
    lesson: t(`speed.lesson.${lesson}`),
  };
}

function lessonFor(stock: number): Lesson {
  const drawn = STOCK_SIZE - stock;
  if (drawn === 0) return 'move';
  if (drawn < 3) return 'draw';
  if (drawn < 7) return 'race';
  return stock > 0 ? 'runs' : 'last';
}
