import { all, closest, onHtmx, prompt } from '../dom.ts';
import { keepForNextPage, pressOnPageBefore, type Spot } from './last-press.ts';

/** The two halves of a double click are closer than this, and nobody answers a change on the screen sooner. */
const SLIP_MS = 400;
/** Quick presses on one spot count as one for this long. After that, the person plainly wants another. */
const BURST_MS = 1000;
/** Someone who is not expecting a change, such as the end of a timer, needs this long to stop a press. */
const SURPRISE_MS = 1000;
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
const REPEATABLE = '[data-repeatable]';
/** Such a button is the only thing that its player can do, so it may be pressed as soon as it is new. */
const SOLE = '[data-sole]';
const PANELS = '[popover]:not([popover=manual])';

type Input = PointerEvent | KeyboardEvent;

interface Press {
  readonly input: Input | Spot;
  readonly control: string;
  readonly prompt: string | undefined;
  readonly isSole?: boolean;
  /** The latest press of the same burst. */
  readonly repeat?: Input;
}

interface Placed {
  readonly box: DOMRect;
  readonly kind: string;
}

/** Where the controls lay just before the page changed. */
interface Layout {
  readonly until: number;
  readonly prompt: string | undefined;
  readonly controls: ReadonlyMap<string, Placed>;
}

let latest: Input | undefined;
let dismissal: Input | undefined;
let accepted: Press | undefined;
let layouts: Layout[] = [];

/** Makes a press do one thing, and only what was under it when the person decided. */
export function guardPresses(): void {
  const before = pressOnPageBefore();
  if (before) accepted = { input: before, control: '', prompt: prompt() };
  for (const type of ['pointerdown', 'keydown'] as const) document.addEventListener(type, noteInput, { capture: true });
  for (const type of ['mousedown', 'click'] as const) window.addEventListener(type, onlyDismiss, { capture: true });
  document.addEventListener('click', onClick, { capture: true });
  // Someone who has filled something in has seen the page as it is.
  document.addEventListener('change', forgetLayouts);
  onHtmx('before:swap', (_, { timeStamp }) => noteLayout(timeStamp));
  window.addEventListener('submit', sendOnce);
  window.addEventListener('pageshow', releaseForms);
}

/** Whether this input is meant for this control. A control that acts without a click asks for itself. */
export function admits(control: Element, input: Input, slipMs = SLIP_MS, burstMs = BURST_MS): boolean {
  if (input === dismissal) return false;
  if (isRepeat(control, input, slipMs, burstMs)) {
    if (!isKey(input)) accepted &&= { ...accepted, repeat: input };
    return false;
  }
  if (!isNewAndSole(control) && isMeantForAnother(control, input, slipMs)) return false;
  accepted = { input, control: identify(control), prompt: prompt(), isSole: control.matches(SOLE) };
  if (!isKey(input)) keepForNextPage(input);
  forgetLayouts();
  return true;
}

/** To be called before a script changes the page. */
export function noteLayout(until: number): void {
  const controls = new Map(
    all(CONTROLS).map((control) => [
      identify(control),
      { box: control.getBoundingClientRect(), kind: kindOf(control) },
    ]),
  );
  const recent = layouts.filter((layout) => until - layout.until < REMEMBERED_MS);
  layouts = [...recent, { until, prompt: prompt(), controls }];
}

function forgetLayouts(): void {
  layouts = [];
}

function noteInput(input: Input): void {
  // Space clicks once, when it is let go, however long it was held.
  if (isKey(input) && input.repeat && input.key === ' ') return;
  latest = input;
  dismissal = closesPanel(input) ? input : undefined;
  // It counts as a press, so that the second half of a double tap is known for one.
  if (dismissal) accepted = { input, control: '', prompt: prompt() };
  // Someone who moves on to another key has seen the page as it is.
  if (isKey(input) && accepted && isKey(accepted.input) && input.code !== accepted.input.code) accepted = undefined;
  if (isKey(input) && /^(Tab|Arrow)/.test(input.key)) forgetLayouts();
}

/** The browser closes a panel at a press outside it, and then hands that press to whatever lies there. */
function closesPanel(input: Input): boolean {
  if (isKey(input) || closest(input, '[popovertarget]')) return false;
  // A warning can open over a panel, and comes after it in the page.
  const topmost = all(PANELS).findLast((panel) => panel.matches(':popover-open'));
  return topmost !== undefined && topmost !== closest(input, '[popover]');
}

/** A list opens as the button goes down, and everything else waits for the click. */
function onlyDismiss(event: MouseEvent): void {
  if (!dismissal || !event.isTrusted) return;
  if (event.type === 'click') dismissal = latest = undefined;
  else if (!closest(event, 'select')) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A screen reader clicks with no input before it, and a script's click has been judged already. */
function onClick(click: MouseEvent): void {
  const control = closest(click, CONTROLS);
  const input = latest;
  latest = undefined;
  if (!control || !input || !click.isTrusted) return;
  // Someone with a slow hand has told their system so, and it counts their clicks by that measure.
  const isOneOfSeveral = [2, 3].includes(click.detail) && !isKey(input) && input.pointerType === 'mouse';
  if ((!isOneOfSeveral || control.matches(`${REPEATABLE}, ${SOLE}`)) && admits(control, input)) return;
  click.preventDefault();
  click.stopImmediatePropagation();
}

function isNewAndSole(control: Element): boolean {
  return control.matches(SOLE) && prompt() !== accepted?.prompt;
}

function isRepeat(control: Element, input: Input, slipMs: number, burstMs: number): boolean {
  if (control.matches(REPEATABLE) && identify(control) === accepted?.control) return false;
  if (isKey(input) && input.repeat) return true;
  if (!accepted || (accepted.isSole && isNewAndSole(control))) return false;
  const before = accepted.repeat ?? accepted.input;
  if (input.timeStamp - before.timeStamp >= slipMs || input.timeStamp - accepted.input.timeStamp >= burstMs)
    return false;
  if (isKey(input) || isKey(before)) return isKey(input) && isKey(before);
  const reach = input.pointerType === 'mouse' ? MOUSE_SLIP_PX : FINGER_SLIP_PX;
  return Math.hypot(input.clientX - before.clientX, input.clientY - before.clientY) < reach;
}

/** The control has only just taken the place of another. One that gave way at once when pressed does not count. */
function isMeantForAnother(control: Element, input: Input, slipMs: number): boolean {
  const present = all(CONTROLS).map(identify);
  return layouts.some((layout) => {
    const aimedAt = [...layout.controls].filter(([name, { box }]) =>
      isKey(input) ? !present.includes(name) : holds(box, input),
    );
    const wasThere = (isKey(input) ? layout.controls : new Map(aimedAt)).has(identify(control));
    const gaveWay = accepted && layout.until - accepted.input.timeStamp < AT_ONCE_MS ? accepted.control : undefined;
    const isSurprise = (name: string, kind: string): boolean =>
      isAimed(input) && !present.includes(name) && kind !== kindOf(control) && !wasPressed(name, layout);
    const age = input.timeStamp - layout.until;
    return (
      !wasThere &&
      aimedAt.some(([name, { kind }]) => name !== gaveWay && age < (isSurprise(name, kind) ? SURPRISE_MS : slipMs))
    );
  });
}

function wasPressed(name: string, layout: Layout): boolean {
  return accepted?.control === name && accepted.prompt === layout.prompt;
}

/** It works whichever control is there. A shortcut names its own. */
function isAimed(input: Input): boolean {
  return !isKey(input) || input.key === 'Enter' || input.key === ' ';
}

/** A morph reuses elements, so a control is known by what it does. A repeatable one does the same from a new start. */
function identify(control: Element): string {
  if (control.matches('[data-repeatable][id]')) return control.id;
  const attributes = ['id', 'name', 'value', 'href', 'formaction', 'popovertarget'].map((name) =>
    control.getAttribute(name),
  );
  return `${control.closest('form')?.getAttribute('id')} ${attributes}`;
}

/** All cards are of one kind, and so are all answers to a vote. */
function kindOf(control: Element): string {
  const name = control.getAttribute('name');
  return name && name !== 'event' ? name : (control.getAttribute('value') ?? control.id);
}

function holds({ left, right, top, bottom }: DOMRect, { clientX, clientY }: PointerEvent): boolean {
  return left <= clientX && clientX < right && top <= clientY && clientY < bottom;
}

function isKey(input: Input | Spot): input is KeyboardEvent {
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
