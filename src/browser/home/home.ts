import '../page/page.ts';
import { all, first } from '../dom.ts';
import { announce, notifies, offerNotifications, type Turn } from '../notifications.ts';
import { keepCurrent } from '../page/live.ts';
import { showRefusal } from '../page/retry.ts';

/** A table that is open and in view knows that no notification is needed, but it may be showing an earlier frame. */
const TABLE_FIRST_MS = 2500;

const pageTitle = document.title;

function turns(): Turn[] {
  return all<HTMLAnchorElement>('.history [data-awaiting]').map((row) => ({
    code: row.pathname.slice('/m/'.length),
    prompt: row.dataset.prompt ?? row.dataset.awaiting ?? '',
    title: row.querySelector('em')?.textContent ?? '',
    body: row.querySelector('strong')?.textContent ?? '',
  }));
}

let known: Turn[] = [];

/** Returns the turns that are new to this page. */
function followTurns(aloud: boolean): Turn[] {
  const before = known;
  known = turns();
  document.title = known[0] ? `● ${known[0].title} · ${pageTitle}` : pageTitle;
  const fresh = known.filter(
    (turn) => !before.some(({ code, prompt }) => code === turn.code && prompt === turn.prompt),
  );
  for (const turn of fresh) setTimeout(() => announce(turn, aloud), aloud ? TABLE_FIRST_MS : 0);
  return fresh;
}

offerNotifications();
followTurns(document.hidden);

if (first('#public-tables'))
  keepCurrent({ url: '/live/tables', tagged: '#public-tables', wanted: () => !document.hidden });
const refreshMatches = keepCurrent({
  url: '/live/matches',
  tagged: '#running',
  wanted: () => notifies() || (!document.hidden && first('#running a, [data-leisure], [data-unread]') !== undefined),
  changed: () => {
    const said = followTurns(true).map(({ title, body }) => `${title}: ${body}`);
    first('.running > [role=status]')?.replaceChildren(said.join('. '));
  },
});

// Staying on the page keeps the folded lists open, so that several matches can be put away in a row.
first<HTMLFormElement>('#put-away')?.addEventListener('submit', async (event) => {
  event.preventDefault();
  const { name, value } = event.submitter as HTMLButtonElement;
  const body = new URLSearchParams({ [name]: value });
  const answer = await fetch('/put-away', { method: 'POST', body, redirect: 'manual' }).catch(() => undefined);
  if (answer && answer.status >= 400) return showRefusal(await answer.text(), first('#running'));
  await refreshMatches();
});
