import { closest, first, onHtmx, prompt, room } from '../dom.ts';
import { isLocked } from './connection.ts';
import { showToast } from './toast.ts';

/** The prompt of a move that has had no answer, and whether the link has been replaced since. */
let pending: { readonly prompt: string | undefined; stranded: boolean } | undefined;

/** No press is lost without a word: neither one made with no link, nor one that a dying link swallowed. */
export function reportLostMoves(): void {
  const words = first('.link-status')?.dataset;
  onHtmx('ws:before:message:outgoing', (_, event) => {
    if (isLocked()) {
      // A stalled socket would deliver it whenever the network came back.
      event.preventDefault();
      showToast(words?.notSent);
    } else if (closest(event, '#play') && !closest(event, '#hint')) pending = { prompt: prompt(), stranded: false };
  });
  // Once the socket has closed, a control's frame fails before it is put together.
  onHtmx('ws:error', (_, { target }) => target === room || showToast(words?.notSent));
  onHtmx('ws:before:connection', () => {
    if (pending) pending.stranded = true;
  });
  onHtmx('after:swap', () => {
    if (pending?.stranded && pending.prompt && pending.prompt === prompt()) showToast(words?.moveLost);
    pending = undefined;
  });
}
