import { all, closest, first, lastNotice, onHtmx, prompt, room } from '../dom.ts';
import { isLocked } from './connection.ts';
import { showToast } from './toast.ts';

const words = first('.link-status')?.dataset;

/** The decision that a move was sent for, until it has an answer, and whether the socket has been replaced since. */
let pending: { readonly decision: string; stranded: boolean } | undefined;

export function reportNotSent(): void {
  showToast(words?.notSent);
}

/** Tells of any press made with no connection, and of a move in a turn that a dying connection swallowed. */
export function reportLostMoves(): void {
  onHtmx('ws:before:message:outgoing', (_, event) => {
    if (isLocked()) {
      // A stalled socket would deliver it whenever the network came back.
      event.preventDefault();
      reportNotSent();
    } else if (closest(event, '#play') && !closest(event, '#hint')) pending = { decision: decision(), stranded: false };
  });
  // Once the socket has closed, a control's frame fails before it is put together. So may a request for a private link.
  for (const failure of ['ws:error', 'error']) onHtmx(failure, (_, { target }) => target === room || reportNotSent());
  onHtmx('ws:before:connection', () => {
    if (pending) pending.stranded = true;
  });
  onHtmx('after:swap', () => {
    const isOpen = pending?.decision === decision();
    if (isOpen && pending?.stranded) showToast(words?.moveLost);
    if (!isOpen || pending?.stranded) pending = undefined;
  });
}

/** Changes when the server takes a move, or refuses one. */
function decision(): string {
  return `${prompt()} ${lastNotice()} ${all('#play button').map(({ id }) => id)}`;
}
