import { first } from '../../../../browser/dom.ts';

interface Remedy {
  readonly label: string;
  apply(): void;
}

/** Says why something was not done, until the next press elsewhere. With no text it goes away. */
export function showNotice(text = '', remedy?: Remedy): void {
  const button = first('#remedy') as HTMLButtonElement;
  const opener = document.activeElement as HTMLElement | null;
  (first('#live-notice p') as HTMLElement).textContent = text;
  button.hidden = !remedy;
  button.textContent = remedy?.label ?? '';
  button.onclick = (): void => {
    opener?.focus({ preventScroll: true });
    remedy?.apply();
  };
  // On a keyboard the remedy would be many stops away.
  if (remedy && opener?.matches(':focus-visible')) button.focus();
  button.onkeydown = (key): void => {
    if (key.key !== 'Escape') return;
    key.stopPropagation();
    opener?.focus();
    showNotice();
  };
}
