import { first } from '../dom.ts';

/** Says something where the server's refusals appear, unless the table has had its last word. */
export function showToast(words: string | undefined): void {
  if (first('.toast.final')) return;
  const toast = Object.assign(document.createElement('p'), { className: 'toast', textContent: words });
  toast.setAttribute('role', 'alert');
  first('#notice')?.replaceChildren(toast);
}
