import pLimit from 'p-limit';
import { accept } from '../core/result.ts';
import { DAY_MS } from '../core/time.ts';
import type { Attendance } from '../match/actor/audience.ts';
import { isCode } from '../match/codes.ts';
import { mannerOf } from '../match/manners/manner-of.ts';
import { isPaused, type Match, phaseOf } from '../match/model/match.ts';
import { people } from '../match/model/seats.ts';
import { Ownership } from '../match/stored/ownership.ts';
import { RESULTS, resultKey } from '../match/stored/results.ts';
import type { Store } from '../storage/store.ts';
import { replay, UNREADABLE } from './reading.ts';
import { ago, columns } from './terminal.ts';
import type { Call, Tool } from './tool.ts';

const RECENT_MS = DAY_MS;
const AT_ONCE = 16;
const TURNING_POINT = /^\{"at":\d+,"event":\{"type":"(?:start","id":"([\w-]+)|reopen)"/;

/** What is kept of a match, since 20,000 whole ones would fill the memory. */
interface Row {
  readonly code: string;
  readonly at: number;
  readonly cells: readonly string[];
  readonly people: number;
  readonly players: string;
}

export const tables: Tool = {
  usage: 'tables',
  help: 'list the tables in play, newest first',
  switches: { all: 'also those where nothing has happened for a day' },
  async run(call) {
    const { store, name, hint } = await call.open('read');
    const codes: string[] = [];
    for await (const code of store.journals.codes()) if (isCode(code)) codes.push(code);
    const recent = call.switches.includes('all') ? codes : await recentAmong(store, codes);
    const found = await pLimit(AT_ONCE).map(recent, (code) => rowFor(call, store, code));
    const rows = found.filter((row) => row !== undefined).sort((a, b) => b.at - a.at || a.code.localeCompare(b.code));
    const older = codes.length - recent.length;
    if (older > 0)
      call.note(
        `Tables where nothing has happened for a day are left out (${older} stored). --all looks at those too.`,
      );
    if (rows.length === 0) return accept([`No tables are in play in ${name}.`, hint]);

    const traces = store.leases && (await new Ownership(store.leases, call.log).trace(rows.map(({ code }) => code)));
    const heading = ['CODE', 'GAME', 'STATE', 'PUBLIC', 'LAST MOVE', ...(traces ? ['CONNECTED'] : []), 'PLAYERS'];
    const cellsOf = (row: Row): string[] => [
      ...[row.code, ...row.cells, ago(row.at)],
      ...(traces ? [connected(row, traces.get(row.code)?.attendance)] : []),
      row.players,
    ];
    return accept(columns([heading, ...rows.map(cellsOf)]));
  },
};

/** A last line that tells no time counts as recent, and the whole journal is asked. */
async function recentAmong({ journals }: Store, codes: readonly string[]): Promise<string[]> {
  const times = await pLimit(AT_ONCE).map(codes, async (code) =>
    Number(/"at":(\d+)/.exec((await journals.lastLine(code)) ?? '')?.[1]),
  );
  return codes.filter((_, index) => !(Date.now() - (times[index] as number) > RECENT_MS));
}

async function rowFor({ config, games, note }: Call, store: Store, code: string): Promise<Row | undefined> {
  const lines = await store.journals.read(code);
  if (!lines || (await hasResult(store, lines))) return undefined;
  const read = replay(games, lines);
  if (!read.ok) note(`Table ${code} is left out: ${UNREADABLE[read.refusal]}.`);
  if (!read.ok || !isInPlay(read.value)) return undefined;
  const match = read.value;
  return {
    code,
    at: match.playthrough?.movedAt ?? match.changedAt,
    cells: [match.game.id, stateOf(match), match.isPublic && config.publicTables ? 'yes' : 'no'],
    people: people(match.seats).length,
    players: match.seats.flatMap((each) => (each ? `${each.name}${each.player ? '' : ' (bot)'}` : [])).join(', '),
  };
}

/** Most journals end in a finished game, and its stored result spares replaying them. */
async function hasResult({ documents }: Store, lines: readonly string[]): Promise<boolean> {
  const [, id] = TURNING_POINT.exec(lines.findLast((line) => TURNING_POINT.test(line)) ?? '') ?? [];
  return id !== undefined && Boolean(await documents.get(RESULTS, resultKey(id)));
}

function isInPlay(match: Match): boolean {
  if (match.playthrough) return phaseOf(match) === 'playing';
  return !match.isClosed && Date.now() - match.latestAt <= mannerOf(match).lobbyMs;
}

function stateOf(match: Match): string {
  return isPaused(match) ? 'paused' : phaseOf(match);
}

/** A server that has only just woken the match has not yet said who is there. */
function connected({ people }: Row, attendance: Attendance | undefined): string {
  const present = attendance?.attended ? people - attendance.away.length : 0;
  return `${present}/${people}${attendance?.spectators ? ` +${attendance.spectators}` : ''}`;
}
