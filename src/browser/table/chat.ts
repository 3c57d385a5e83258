import { all, aroundSwaps, first, mySeat, room } from '../dom.ts';
import { prefers } from '../page/preferences.ts';
import { play } from './sound.ts';

const BUBBLE_MS = 5000;
/** Where this browser notes the latest line that it has shown in an open chat. */
const READ = `read ${first('.identity .code')?.textContent}`;

/** Shows each new line for a moment, and marks the chat button until the chat is opened. */
export function followChat(): void {
  const drawer = first('#chat');
  const button = first('.tools [popovertarget=chat]');
  drawer?.addEventListener('beforetoggle', ({ newState }) => {
    room.classList.toggle('chatting', newState === 'open');
    // Only popovers that close by themselves give focus back by themselves.
    if (drawer.contains(document.activeElement)) button?.focus();
  });
  drawer?.addEventListener('toggle', () => {
    markRead();
    button?.classList.remove('unread');
    if (drawer.matches(':popover-open') && matchMedia('(pointer: fine)').matches) first('#say [name=text]')?.focus();
  });

  document.addEventListener('keydown', ({ key }) => key === 'Escape' && first('#chat:popover-open')?.hidePopover());

  let sent = '';
  document.addEventListener('submit', ({ target }) => {
    if (target === first('.reactions')) sent = '';
    if (target === first('#say')) sent = first<HTMLInputElement>('#say [name=text]')?.value ?? '';
  });

  sortLines();
  button?.classList.toggle('unread', hasMissedLines());
  aroundSwaps(
    () => lastLine()?.id,
    (before) => {
      sortLines();
      const line = lastLine();
      if (!line || line.id === before) return;
      if (drawer?.matches(':popover-open')) markRead();
      const mine = line.dataset.speaker === mySeat();
      const input = first<HTMLInputElement>('#say [name=text]');
      // Cleared only once it has arrived, so a refused message need not be typed again.
      if (mine && input?.value.startsWith(sent)) input.value = input.value.slice(sent.length);
      if (mine) sent = '';
      if (prefers('mute-chat')) return;
      showBubble(line);
      if (mine) return;
      play('chat');
      button?.classList.toggle('unread', !drawer?.matches(':popover-open'));
    },
  );
}

/** At leisure most of what is said is said while one is away. */
function hasMissedLines(): boolean {
  const line = lastLine();
  if (!line || !first('[data-manner=leisure]') || prefers('mute-chat')) return false;
  return line.dataset.speaker !== mySeat() && line.id !== localStorage.getItem(READ);
}

function markRead(): void {
  if (first('[data-manner=leisure]')) localStorage.setItem(READ, lastLine()?.id ?? '');
}

/** The server reuses the region of the oldest line for the newest. */
function sortLines(): void {
  const lines = all('.chat-log [data-line]');
  const sorted = [...lines].sort((a, b) => Number(a.dataset.line) - Number(b.dataset.line));
  if (sorted.every((line, index) => line === lines[index])) return;
  first('#chat-log')?.before(...sorted.map((line) => line.parentElement as HTMLElement));
}

function lastLine(): HTMLElement | undefined {
  return all('.chat-log [data-speaker]').at(-1);
}

/** A few words lie on their speaker's name plate. More would cover the play, so they go in the bar, with the name. */
function showBubble(line: HTMLElement): void {
  const bubble = document.createElement('p');
  bubble.className = `bubble ${line.className}`;
  bubble.append(...line.cloneNode(true).childNodes);
  first(`.bubble.${line.className}`)?.remove();
  first('.bubbles')?.append(bubble);
  const fits = bubble.clientHeight > 0 && bubble.scrollHeight <= bubble.clientHeight;
  if (!fits) first('.ticker')?.replaceChildren(bubble);
  setTimeout(() => bubble.remove(), fits ? BUBBLE_MS : 2 * BUBBLE_MS);
}
