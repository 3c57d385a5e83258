import { closest } from './dom.ts';

const CONFIRM_MS = 2500;

/** Plain HTTP has no `navigator.clipboard`, and the older command works everywhere. */
export function enableCopying(): void {
  document.addEventListener('click', (event) => {
    closest<HTMLInputElement>(event, '.copy input[readonly]')?.select();
    const button = closest(event, 'button[data-copied]');
    const label = button?.querySelector('span');
    if (!button || !label) return;
    button.parentElement?.querySelector('input')?.select();
    const copied = document.execCommand('copy');
    if (copied) button.focus();
    button.dataset.localLabel ??= label.textContent;
    label.textContent = (copied ? button.dataset.copied : button.dataset.selected) ?? '';
    setTimeout(() => {
      label.textContent = button.dataset.localLabel ?? '';
    }, CONFIRM_MS);
  });
}
