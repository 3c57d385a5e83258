import { all, onHtmx } from '../dom.ts';

/** How this device looks and sounds. Each one that is on is a class on the root element. */
const PREFERENCES = ['mute', 'vibrate', 'four-colour', 'mute-chat'] as const;

export function prefers(name: (typeof PREFERENCES)[number]): boolean {
  return document.documentElement.classList.contains(name);
}

function applyStored(): void {
  for (const name of PREFERENCES) {
    const on = localStorage.getItem(name) === 'on';
    document.documentElement.classList.toggle(name, on);
    for (const box of all<HTMLInputElement>(`[data-preference="${name}"]`)) box.checked = on;
  }
}

applyStored();
document.documentElement.classList.toggle('vibrates', 'vibrate' in navigator);
window.addEventListener('storage', applyStored);
document.addEventListener('change', ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.dataset.preference) return;
  localStorage.setItem(target.dataset.preference, target.checked ? 'on' : 'off');
  applyStored();
});

// A box that was once clicked ignores its attribute, so it would miss a change made in another tab.
onHtmx('after:settle', (_, { target }) => {
  if (!(target instanceof Element) || target.id !== 'assists') return;
  for (const box of target.querySelectorAll('input')) box.checked = box.defaultChecked;
});
