import '../page/page.ts';
import { closest, first } from '../dom.ts';
import { keepCurrent } from '../page/live.ts';

const seat = (): string | undefined => first<HTMLAnchorElement>('[data-own-seat]')?.href;
const role = (): string | undefined => first('[data-role]')?.dataset.role;

// Only a seat that is drawn while the page is open leads away, or nobody could leave their table to look at the board.
const [seatAtFirst, roleAtFirst] = [seat(), role()];

const refresh = keepCurrent({
  url: `${first('[data-live]')?.dataset.live}${location.search}`,
  tagged: '#now',
  wanted: () => true,
  changed: () => {
    const drawn = seat();
    if (drawn && drawn !== seatAtFirst) location.assign(drawn);
    // A member and a visitor get different pages.
    else if (role() !== roleAtFirst) location.reload();
  },
});

// Staying on the page keeps its place in a long list of names. The form itself fetches the reason for a refusal.
document.addEventListener('submit', async (event) => {
  const form = closest<HTMLFormElement>(event, 'form[data-in-place]');
  const button = event.submitter as HTMLButtonElement;
  if (!form) return;
  event.preventDefault();
  const body = new URLSearchParams({ [button.name]: button.value });
  const answer = await fetch(form.action, { method: 'POST', body, redirect: 'manual' }).catch(() => undefined);
  if (answer?.type === 'opaqueredirect') return refresh();
  form.removeAttribute('data-in-place');
  form.requestSubmit(button);
});
