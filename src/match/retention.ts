import { DAY_MS } from '../core/time.ts';

/** How long a lobby that never started is kept. */
export const LOBBY_MS = DAY_MS;
export const LEISURE_LOBBY_MS = 14 * DAY_MS;

/** With no journal a match cannot come back once it leaves memory, so it stays this long. */
export const MEMORY_ONLY_MS = DAY_MS;
