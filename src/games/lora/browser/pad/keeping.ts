import { first, lastNotice, onHtmx, prompt } from '../../../../browser/dom.ts';
import { isLocked, send } from '../../../../browser/table/connection.ts';
import type { Draft } from './draft.ts';
import { entryForm, figuresOf, showForm, wrongSum } from './form.ts';
import { note, notes } from './notebook.ts';
import { type Row, showNews, writableRows } from './rows.ts';

/** Set while the outgoing move has been sent on the present socket: the notice that was on show then. */
let sent: { readonly notice: string | undefined } | undefined;
/** Why the last try to save failed. */
let refusal = '';

export function openRow(): Row | undefined {
  return writableRows().find(({ key }) => key === notes().open);
}

export function draftOf(row: Row): Draft {
  const [only, another] = row.contracts;
  const draft = notes().drafts[row.key] ?? row.entered ?? {};
  // A correction of another deal may have used up the contract that was picked here.
  if (draft.contract && row.contracts.includes(draft.contract)) return draft;
  return { contract: another ? undefined : only };
}

/** One move waits at a time, so until it has gone every deal leads to that one. */
export function open(deal: number): void {
  const key = notes().outgoing?.key ?? writableRows().find((row) => row.deal === deal)?.key;
  if (!key) return;
  refusal = '';
  note({ open: key });
  show();
  entryForm()?.focus();
}

/** A half-entered deal is kept for later. A correction that is left is given up. */
export function close(): void {
  const row = openRow();
  const { drafts, outgoing } = notes();
  const isDropped = (key: string): boolean => key === row?.key && row.entered !== undefined && !outgoing;
  note({ open: undefined, drafts: Object.fromEntries(Object.entries(drafts).filter(([key]) => !isDropped(key))) });
  show();
  first('#enter, #finish')?.focus();
}

export function change(changed: (draft: Draft) => Draft): void {
  const row = openRow();
  if (!row || notes().outgoing) return;
  refusal = '';
  note({ drafts: { ...notes().drafts, [row.key]: changed(draftOf(row)) } });
  show();
}

export function save(): void {
  const row = openRow();
  if (!row || notes().outgoing || wrongSum(draftOf(row))) return;
  const figures = figuresOf(draftOf(row));
  refusal = figures ? '' : (entryForm()?.dataset.missing ?? '');
  if (!figures) show();
  else if (JSON.stringify(figures) === JSON.stringify(row.entered)) close();
  else post(row, figures);
}

function post({ key, deal, entered }: Row, figures: Draft): void {
  const frame = { event: 'move', do: entered ? 'correct' : 'enter', deal, ...figures, prompt: prompt() ?? '' };
  note({ outgoing: { key, frame } });
  deliver();
}

/**
 * A saved move is sent again on every new socket until the sheet shows it. It quotes the prompt that it was made for,
 * so the server takes it only once.
 */
export function keepEntries(): void {
  onHtmx('ws:before:connection', () => {
    sent = undefined;
    show();
  });
  onHtmx('ws:close', show);
  onHtmx('after:swap', () => {
    settle();
    show();
    // A socket's first frame is swapped in just before the socket counts as live.
    if (notes().outgoing && !sent) setTimeout(deliver);
  });
  settle();
  show();
}

/** Forgets what the sheet has overtaken, and takes a refusal back to the form. */
function settle(): void {
  const keys = writableRows().map(({ key }) => key);
  const { open, drafts, outgoing } = notes();
  const isOwed = outgoing !== undefined && keys.includes(outgoing.key);
  const isRefused = isOwed && sent !== undefined && ![undefined, sent.notice].includes(lastNotice());
  if (isRefused) {
    refusal = first('#notice p')?.textContent ?? '';
    first('#notice .toast:not(.final)')?.remove();
  }
  if (!isOwed || isRefused) sent = undefined;
  const isClosing = open !== undefined && !keys.includes(open);
  note({
    open: isRefused ? outgoing.key : isClosing ? undefined : open,
    drafts: Object.fromEntries(Object.entries(drafts).filter(([key]) => keys.includes(key))),
    outgoing: isOwed && !isRefused ? outgoing : undefined,
  });
  if (isClosing) close();
}

function deliver(): void {
  const { outgoing } = notes();
  if (outgoing && !sent && send(outgoing.frame)) sent = { notice: lastNotice() };
  show();
}

function show(): void {
  const row = openRow();
  const wasOpen = first('.entering') !== undefined;
  const isSent = notes().outgoing !== undefined;
  const waiting = isSent && (!sent || isLocked()) ? entryForm()?.dataset.waiting : undefined;
  showForm(row && { row, draft: draftOf(row), isSent, note: waiting ?? wrongSum(draftOf(row)) ?? refusal });
  if (wasOpen && !row) showNews();
}
