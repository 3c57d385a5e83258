import { closest } from '../dom.ts';

const CONFIRM_MS = 2500;

type Copyable = HTMLInputElement | HTMLTextAreaElement;

/** Passes a link on: through the device's own sheet where there is one, and else by the clipboard. */
export function enableSharing(): void {
  const hasSheet = 'share' in navigator;
  document.documentElement.classList.toggle('shares', hasSheet);
  document.addEventListener('click', (event) => {
    closest<Copyable>(event, '.copy [readonly]')?.select();
    const button = closest(event, '.copy :is([data-copied], [data-share])');
    const link = button?.parentElement?.querySelector<Copyable>('input, textarea');
    if (!button || !link) return;
    const { share } = button.dataset;
    // Closing the sheet rejects too, and is no failure.
    if (hasSheet && share) navigator.share({ title: share, text: share, url: link.value }).catch(() => undefined);
    else copy(link, button);
  });
}

/** Plain HTTP has no `navigator.clipboard`, and the older command works everywhere. */
function copy(link: Copyable, button: HTMLElement): void {
  const label = button.querySelector('span') as HTMLElement;
  link.select();
  const copied = document.execCommand('copy');
  if (copied) button.focus();
  button.dataset.localLabel ??= label.textContent;
  label.textContent = (copied ? button.dataset.copied : button.dataset.selected) ?? '';
  setTimeout(() => {
    label.textContent = button.dataset.localLabel ?? '';
  }, CONFIRM_MS);
}
