import type { Translate } from '../../i18n/translate.ts';
import type { Refusal } from '../http/refusals.ts';
import { wordRefusal } from '../http/refusals.ts';
import { pushed } from '../render/screen.ts';
import { render } from '../render/templates.ts';
import type { Channel } from './channel.ts';

export const CLOSE = { tooFast: 1008, restart: 1012, tryLater: 1013, forGood: 4000 } as const;

const PASSING_REFUSALS: readonly Refusal[] = ['not-loaded', 'too-many-guesses'];

/** Gives each notice its own id, so that the same words twice are shown and announced twice. */
let serial = 0;

export function noticeFrame(message: string, t: Translate, final = false, isClosed = false): string {
  serial = (serial + 1) % 1_000_000;
  return pushed('notice', render('room/notice', { message, final, isClosed, serial }, t));
}

/** A browser cannot read the status of a refused upgrade, so the reason goes in a frame. */
export function dismiss(channel: Channel, refusal: Refusal, t: Translate): void {
  const final = !PASSING_REFUSALS.includes(refusal);
  channel.send(noticeFrame(wordRefusal(refusal, t), t, final, refusal === 'table-closed'));
  channel.close(final ? CLOSE.forGood : CLOSE.tryLater, refusal);
}
