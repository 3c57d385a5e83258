import '../page/page.ts';
import './ticked-rules.ts';
import { all, first } from '../dom.ts';
import { announce, notifies, offerNotifications, type Turn } from '../notifications.ts';
import { keepCurrent } from './live.ts';

/** A table that is open and in view knows that no notification is needed, but it may be showing an earlier frame. */
const TABLE_FIRST_MS = 2500;

const pageTitle = document.title;
const yourTurn = first('.running')?.dataset.myTurnTitle ?? '';

function turns(): Turn[] {
  return all<HTMLAnchorElement>('.history [data-prompt]').map((row) => ({
    code: row.pathname.slice('/m/'.length),
    prompt: row.dataset.prompt ?? '',
    title: yourTurn,
    body: row.querySelector('strong')?.textContent ?? '',
  }));
}

let known: Turn[] = [];

/** Returns the turns that are new to this page. */
function followTurns(aloud: boolean): Turn[] {
  const before = known;
  known = turns();
  document.title = known.length > 0 ? `● ${yourTurn} · ${pageTitle}` : pageTitle;
  const fresh = known.filter(
    (turn) => !before.some(({ code, prompt }) => code === turn.code && prompt === turn.prompt),
  );
  for (const turn of fresh) setTimeout(() => announce(turn, aloud), aloud ? TABLE_FIRST_MS : 0);
  return fresh;
}

offerNotifications();
followTurns(document.hidden);

keepCurrent({ url: '/live/tables', tagged: '#public-tables', wanted: () => !document.hidden });
keepCurrent({
  url: '/live/matches',
  tagged: '#running',
  wanted: () => notifies() || (!document.hidden && first('#running a') !== undefined),
  changed: () => {
    const said = followTurns(true).map(({ title, body }) => `${title}: ${body}`);
    first('.running > [role=status]')?.replaceChildren(said.join('. '));
  },
});
