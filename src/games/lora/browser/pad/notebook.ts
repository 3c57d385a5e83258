import type { Draft } from './draft.ts';

/** What this device holds that the server does not have yet. Deals are named by their keys. */
export interface Notes {
  /** The deal that the form shows. */
  readonly open?: string | undefined;
  readonly drafts: Readonly<Record<string, Draft>>;
  /** A move that has been saved here, until the server has taken or refused it. */
  readonly outgoing?: { readonly key: string; readonly frame: { readonly prompt: string } } | undefined;
}

const STORED = `pad ${location.pathname.split('/')[2]?.toUpperCase()}`;

let current = load();

export function notes(): Notes {
  return current;
}

/** Each change is stored at once, since a phone may drop the page at any moment. */
export function note(change: Partial<Notes>): void {
  const before = JSON.stringify(current);
  current = { ...current, ...change };
  // Or a second tab, in which nothing is being entered, would wipe out what the first has stored.
  if (JSON.stringify(current) === before) return;
  const isEmpty = !current.open && !current.outgoing && Object.keys(current.drafts).length === 0;
  try {
    if (isEmpty) localStorage.removeItem(STORED);
    else localStorage.setItem(STORED, JSON.stringify(current));
  } catch {
    // With storage full or forbidden, the notes last as long as the page.
  }
}

function load(): Notes {
  try {
    return { drafts: {}, ...JSON.parse(localStorage.getItem(STORED) ?? '{}') };
  } catch {
    return { drafts: {} };
  }
}
