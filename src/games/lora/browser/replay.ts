import '../../../browser/page/page.ts';
import { closest, first, onHtmx, room } from '../../../browser/dom.ts';
import { animateCards } from './motion.ts';

const BUTTONS: Readonly<Record<string, string>> = {
  Home: '#first',
  ArrowLeft: '#previous',
  ArrowRight: '#next',
  End: '#last',
};
const LOOK_MS = 1200;

/** Each button names a step from the one on show, so a press waits for the answer to the press before it. */
const waiting: string[] = [];
let busy = false;

/** The page also asks for the coach's advice, and that answer is no answer to a press. */
function onStep(name: string, listener: () => void): void {
  onHtmx<{ ctx: { sourceElement: Element } }>(name, ({ ctx }) => ctx.sourceElement.matches('a') && listener());
}

document.addEventListener(
  'click',
  (event) => {
    const button = closest(event, '.transport a');
    if (!button || !busy) return;
    event.preventDefault();
    event.stopPropagation();
    waiting.push(`#${button.id}`);
  },
  { capture: true },
);
onStep('before:request', () => {
  busy = true;
});
onStep('finally:request', () => {
  busy = false;
  const button = waiting.shift();
  if (button) queueMicrotask(() => first(button)?.click());
});

document.addEventListener('keydown', (event) => {
  const button = BUTTONS[event.key];
  if (!button || event.altKey) return;
  event.preventDefault();
  if (!busy || !event.repeat) first(button)?.click();
});
onHtmx('after:swap', () => history.replaceState(null, '', room.dataset.url));
animateCards(LOOK_MS);
