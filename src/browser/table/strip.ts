import { all, aroundSwaps, closest, first } from '../dom.ts';
import { send } from './connection.ts';
import { play } from './sound.ts';

/** `data-local` attributes survive a morph. */
const SHOWN = 'data-local-shown';
const FOLDED = 'data-local-folded';

const questions = (): HTMLElement[] => all('.strip .question');

/** The strip shows one question at a time, and folds to a line. A new question comes to the front, unfolded. */
export function followStrip(): void {
  show(questions()[0]);
  document.addEventListener('click', (event) => {
    if (closest(event, `#fold, [${FOLDED}]`)) first('.strip')?.toggleAttribute(FOLDED);
    else if (closest(event, '#next-question')) show(first(`[${SHOWN}] + .question`) ?? questions()[0]);
  });
  aroundSwaps(
    () => questions().map(({ id }) => id),
    (before) => {
      const fresh = questions().find(({ id }) => !before.includes(id));
      const [front] = questions();
      show(fresh ?? (front?.id === before[0] ? first(`[${SHOWN}]`) : undefined) ?? front);
      if (!fresh) return;
      first('.strip')?.removeAttribute(FOLDED);
      if (fresh.querySelector('[id^=agree-]')) play('chat');
    },
  );
  // A bot that stepped in for someone idle gives way at their next touch, wherever it falls.
  for (const type of ['pointerdown', 'keydown'])
    document.addEventListener(type, () => first('#idle') && send({ event: 'here' }), { capture: true });
}

function show(wanted: HTMLElement | undefined): void {
  for (const question of questions()) question.toggleAttribute(SHOWN, question === wanted);
}
