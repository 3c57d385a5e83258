import { all, closest, onHtmx, prompt } from '../dom.ts';

/** The two halves of a double click are closer than this, and nobody answers a change on the screen sooner. */
const SLIP_MS = 400;
/** A page that answers a press this quickly has changed before anyone could decide to press again. */
const AT_ONCE_MS = 200;
const MOUSE_SLIP_PX = 6;
const FINGER_SLIP_PX = 24;
/** A finger may rest on the screen for this long before it lifts. */
const REMEMBERED_MS = 5000;
/** A form whose answer never comes may be sent again after this long. */
const FORM_MS = 10_000;

const CONTROLS = 'button, a[href]';
/** Pressing one of these several times in a row is what it is for. */
const REPEATABLE = '[data-repeatable], [popovertarget]';
/** Such a button is the only thing that its player can do, so pressing a new one is never a slip. */
const SOLE = '[data-sole]';

type Input = PointerEvent | KeyboardEvent;

interface Press {
  readonly input: Input;
  readonly control: string;
  readonly prompt: string | undefined;
}

/** Where the controls lay just before the page changed. */
interface Layout {
  readonly until: number;
  readonly boxes: ReadonlyMap<string, DOMRect>;
}

let latest: Input | undefined;
let accepted: Press | undefined;
let layouts: Layout[] = [];

/** Makes a press do one thing, and only what was under it when the person decided. */
export function guardPresses(): void {
  for (const type of ['pointerdown', 'keydown'] as const) document.addEventListener(type, noteInput, { capture: true });
  document.addEventListener('click', onClick, { capture: true });
  onHtmx('before:swap', (_, { timeStamp }) => noteLayout(timeStamp));
  window.addEventListener('submit', sendOnce);
  window.addEventListener('pageshow', releaseForms);
}

/** Whether this input is meant for this control. A control that acts without a click asks for itself. */
export function admits(control: Element, input: Input, slipMs = SLIP_MS): boolean {
  const isNewAndSole = control.matches(SOLE) && prompt() !== accepted?.prompt;
  if (!isNewAndSole && (isRepeat(control, input, slipMs) || isMeantForAnother(control, input, slipMs))) return false;
  accepted = { input, control: identify(control), prompt: prompt() };
  layouts = [];
  return true;
}

/** To be called before a script changes the page. */
export function noteLayout(until: number): void {
  const boxes = new Map(all(CONTROLS).map((control) => [identify(control), control.getBoundingClientRect()]));
  layouts = [...layouts.filter((layout) => until - layout.until < REMEMBERED_MS), { until, boxes }];
}

function noteInput(input: Input): void {
  // Space clicks once, when it is let go, however long it was held.
  if (isKey(input) && input.repeat && input.key === ' ') return;
  latest = input;
  // Someone who moves on to another key has seen the page as it is.
  if (isKey(input) && accepted && isKey(accepted.input) && input.code !== accepted.input.code) accepted = undefined;
  if (isKey(input) && /^(Tab|Arrow)/.test(input.key)) layouts = [];
}

/** A screen reader clicks with no input before it, and a script's click has been judged already. */
function onClick(click: MouseEvent): void {
  const control = closest(click, CONTROLS);
  const input = latest;
  latest = undefined;
  if (!control || !input || !click.isTrusted) return;
  // Someone with a slow hand has told their system so, and it counts their clicks by that measure.
  const isSecondHalf = click.detail === 2 && !isKey(input) && input.pointerType === 'mouse';
  if ((!isSecondHalf || control.matches(`${REPEATABLE}, ${SOLE}`)) && admits(control, input)) return;
  click.preventDefault();
  click.stopImmediatePropagation();
}

function isRepeat(control: Element, input: Input, slipMs: number): boolean {
  if (control.matches(REPEATABLE) && identify(control) === accepted?.control) return false;
  if (isKey(input) && input.repeat) return true;
  const before = accepted?.input;
  if (!before || input.timeStamp - before.timeStamp >= slipMs) return false;
  if (isKey(input) || isKey(before)) return isKey(input) && isKey(before);
  const reach = input.pointerType === 'mouse' ? MOUSE_SLIP_PX : FINGER_SLIP_PX;
  return Math.hypot(input.clientX - before.clientX, input.clientY - before.clientY) < reach;
}

/** The control has only just taken the place of another. One that gave way at once when pressed does not count. */
function isMeantForAnother(control: Element, input: Input, slipMs: number): boolean {
  const present = all(CONTROLS).map(identify);
  return layouts.some(({ until, boxes }) => {
    if (input.timeStamp - until >= slipMs) return false;
    const aimedAt = [...boxes]
      .filter(([name, box]) => (isKey(input) ? !present.includes(name) : holds(box, input)))
      .map(([name]) => name);
    const wasThere = isKey(input) ? boxes.has(identify(control)) : aimedAt.includes(identify(control));
    const gaveWay = accepted && until - accepted.input.timeStamp < AT_ONCE_MS ? accepted.control : undefined;
    return !wasThere && aimedAt.some((name) => name !== gaveWay);
  });
}

/** A morph reuses elements, so a control is known by what it does. */
function identify(control: Element): string {
  const attributes = ['id', 'name', 'value', 'href', 'formaction', 'popovertarget'].map((name) =>
    control.getAttribute(name),
  );
  return `${control.closest('form')?.getAttribute('id')} ${attributes}`;
}

function holds({ left, right, top, bottom }: DOMRect, { clientX, clientY }: PointerEvent): boolean {
  return left <= clientX && clientX < right && top <= clientY && clientY < bottom;
}

function isKey(input: Input): input is KeyboardEvent {
  return input instanceof KeyboardEvent;
}

/** On a slow link the old page stays on show, and each further press would make one more table. */
function sendOnce(event: SubmitEvent): void {
  if (event.defaultPrevented) return;
  if (all('form[aria-busy]').length > 0) {
    event.preventDefault();
    return;
  }
  closest(event, 'form')?.setAttribute('aria-busy', 'true');
  setTimeout(releaseForms, FORM_MS);
}

function releaseForms(): void {
  for (const form of all('form[aria-busy]')) form.removeAttribute('aria-busy');
}
