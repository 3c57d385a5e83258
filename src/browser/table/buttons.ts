import { all, closest, first, onHtmx } from '../dom.ts';
import { send } from './connection.ts';
import { reportNotSent } from './lost-moves.ts';

/** The button whose warning is on show, known by what it does: a frame may replace the element itself. */
let asking: { readonly id: string; readonly sure: string } | undefined;

/** Works the buttons that carry a frame. One for something that cannot be undone asks first. */
export function sendFromButtons(): void {
  document.addEventListener('click', (event) => {
    const button = closest(event, '#sure-yes') ? asker() : closest(event, '[data-frame]');
    if (button?.dataset.sure && !closest(event, '#sure-yes')) warn(button);
    else if (button) sendFrame(button);
  });
  onHtmx('after:swap', () => asker() || first('#sure:popover-open')?.hidePopover());
}

function warn({ id, dataset: { sure = '', yes = '' } }: HTMLElement): void {
  asking = { id, sure };
  first('#sure-words')?.replaceChildren(sure);
  first('#sure-yes')?.replaceChildren(yes);
}

function asker(): HTMLElement | undefined {
  return all('[data-sure]').find(({ id, dataset }) => id === asking?.id && dataset.sure === asking.sure);
}

function sendFrame(button: HTMLElement): void {
  if (!send(JSON.parse(button.dataset.frame as string))) reportNotSent();
  for (const panel of all('#sure:popover-open, #decide:popover-open').reverse()) panel.hidePopover();
}
