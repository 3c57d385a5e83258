import { closest, first, onHtmx } from '../../../../browser/dom.ts';
import { enlarge } from '../enlarge.ts';
import { faceNumbered } from './faces.ts';
import { extrasFor, notesOn } from './notes.ts';

const HOLD_MS = 450;
const HOLD_SLIP_PX = 10;

/** The card on the table that is enlarged, and how it looked then. */
let shown: { readonly id: string; readonly html: string } | undefined;

/** Any card can be read without making its move: by its lens, a right click, a long press, or a look from the mouse. */
export function offerReading(): void {
  document.addEventListener('click', (click) => {
    const thing = closest(click, '.thing > [value=look], .lens')?.parentElement;
    const lying = closest(click, '[data-shows]');
    if (thing) read(thing);
    else if (lying) readFromPanel(lying);
  });
  document.addEventListener('contextmenu', (menu) => {
    const thing = closest(menu, '.thing');
    if (!thing) return;
    menu.preventDefault();
    read(thing);
  });
  readOnHold();
  peekOnHover();
  onHtmx('after:swap', keepCurrent);
}

export function read(thing: Element): void {
  shown = { id: thing.id, html: thing.outerHTML };
  enlarge(thing, extrasFor(thing));
}

/** The dialog closes the panel, which comes back afterwards. */
function readFromPanel(button: HTMLElement): void {
  const face = faceNumbered(button.dataset.shows);
  if (!face) return;
  shown = undefined;
  const panel = button.closest<HTMLElement>('[popover]');
  panel?.hidePopover();
  enlarge(face);
  const reopen = (): void => {
    panel?.showPopover();
    button.focus();
  };
  first('#enlarged')?.addEventListener('close', reopen, { once: true });
}

/** A card that has gone stays to be read, without its buttons. */
function keepCurrent(): void {
  const face = first('#enlarged[open] .face');
  if (!shown || !face) return;
  const thing = first(`#${shown.id}`);
  if (!thing) enlarge(face);
  else if (thing.outerHTML !== shown.html) read(thing);
}

/** An iPhone sends no `contextmenu`. */
function readOnHold(): void {
  let timer: number | undefined;
  let start: PointerEvent | undefined;
  let isHeld = false;
  document.addEventListener('pointerdown', (press) => {
    const thing = press.pointerType === 'mouse' ? undefined : closest(press, '.thing');
    clearTimeout(timer);
    isHeld = false;
    start = press;
    if (!thing) return;
    timer = setTimeout(() => {
      isHeld = true;
      read(thing);
    }, HOLD_MS);
  });
  document.addEventListener('pointermove', ({ clientX, clientY }) => {
    if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > HOLD_SLIP_PX) clearTimeout(timer);
  });
  for (const end of ['pointerup', 'pointercancel']) document.addEventListener(end, () => clearTimeout(timer));
  // Lifting the finger must press neither the card nor the button that has come under it.
  document.addEventListener('touchend', (lift) => isHeld && lift.cancelable && lift.preventDefault());
}

function peekOnHover(): void {
  let hovered: Element | undefined;
  const peek = (thing: Element | undefined): void => {
    hovered = thing?.isConnected ? thing : undefined;
    const face = hovered?.querySelector('.face')?.cloneNode(true);
    first('#peek')?.replaceChildren(...(hovered && face ? [face, ...notesOn(hovered)] : []));
  };
  const cardAt = (event: Event): Element | undefined => closest(event, ':is(.held, .pieces) > .thing');
  document.addEventListener('pointerover', (move) => peek(move.pointerType === 'mouse' ? cardAt(move) : undefined));
  document.addEventListener('focusin', (focus) => closest(focus, ':focus-visible') && peek(cardAt(focus)));
  // What a move brings about is shown in the same place.
  document.addEventListener('click', () => peek(undefined));
  onHtmx('after:swap', () => peek(hovered));
}
