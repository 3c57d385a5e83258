import type { Game } from '../../core/game.ts';
import { type Match, playthroughsOf } from '../../match/model/match.ts';
import type { Registry } from '../../match/registry.ts';
import type { Errands } from '../../match/stored/errands.ts';
import { withAliases } from '../../match/stored/forgetting/aliases.ts';
import { rehearse } from '../../match/stored/forgetting/rehearsal.ts';
import { type Leaver, revisionWithout, staysOf, withoutId } from '../../match/stored/forgetting/revision.ts';
import { type Roster, readRoster, type Stay } from '../../match/stored/forgetting/roster.ts';
import { type GameResults, RESULTS, resultKey } from '../../match/stored/results.ts';
import { DAMAGED, damagedKey, type Store } from '../../storage/store.ts';
import type { Circles } from '../circles/circles.ts';
import type { CircleTables } from '../circles/tables.ts';
import type { Summaries } from '../summaries.ts';
import { withoutUnheldNames } from './circles.ts';
import { resultAfter, summaryAfter } from './copies.ts';
import { leaverAt, NO_ORDER, type Order, type Orders, withNames, withTable } from './orders.ts';
import { reviseText } from './search.ts';

export interface TableNeeds {
  readonly games: readonly Game[];
  readonly store: Store;
  readonly registry: Registry;
  readonly errands: Errands;
  readonly results: GameResults;
  readonly summaries: Summaries;
  readonly circles: Circles;
  readonly circleTables: CircleTables;
}

/**
 * Takes a player out of one match, and out of what was copied from it. Gives their order, with what the match told of
 * them. It rejects if any step fails, and can then be called again.
 */
export async function forgetAt(code: string, asked: Order, orders: Orders, needs: TableNeeds): Promise<Order> {
  const { games, store, errands, summaries, circles, circleTables } = needs;
  const lines = await linesAt(store, code);
  if (!lines) return asked;
  const before = await readRoster(lines);
  // Noted first: once the journal is rewritten, no search would find it again.
  const order = withClues(asked, code, before);
  await orders.update(asked.player, (stored) => (stored === NO_ORDER ? stored : withClues(stored, code, before)));
  const leaver = leaverAt(order, code);

  // A circle knows a seat by its browser or its name, so what is due is counted while both are there.
  const match = await settled(code, needs);
  if (match) await circleTables.count(match);
  if (match) await rehearse(games, lines, revisionWithout(leaver, lines, before));
  const own = new Set(staysOf(before, leaver));
  // Anyone with the code can sit in a circle's lobby under any name. Only a finished game puts it into the circle.
  const finished = match
    ? playthroughsOf(match).flatMap(({ id, outcomes }) => (outcomes ? id : []))
    : [...before.finals.keys()];
  const finishers = finished.flatMap((id) => before.finals.get(id) ?? []);
  const names = order.names.filter((name) => finishers.some((stay) => stay?.name === name && own.has(stay)));
  if (before.circle) await circles.update(before.circle, (circle) => withoutUnheldNames(circle, names));
  // A browser to which the seat was moved took the name with it.
  for (const [sitter, used] of namesBySitter(own))
    await summaries.update(sitter, (summary) => (used.has(summary.nickname) ? { ...summary, nickname: '' } : summary));

  if (!(await errands.run(code, { type: 'forget', ...leaver }))) throw new Error(`${code} was not rewritten`);
  await reviseText(store.documents, DAMAGED, damagedKey(code), (text) => {
    const damaged = text.split('\n');
    return damaged.map(revisionWithout(leaver, damaged).line).join('\n');
  });

  await settled(code, needs);
  const after = await rosterAt(store, code);
  for (const id of after?.finals.keys() ?? [])
    await reviseText(store.documents, RESULTS, resultKey(id), (text) => revisedResult(text, after as Roster, leaver));
  for (const player of before.players)
    await summaries.update(player, (summary) => summaryAfter(summary, code, after, leaver));
  return order;
}

/** A journal that was set aside counts. */
export async function linesAt({ journals, documents }: Store, code: string): Promise<string[] | undefined> {
  return (await journals.read(code)) ?? (await documents.get(DAMAGED, damagedKey(code)))?.split('\n');
}

export async function rosterAt(store: Store, code: string): Promise<Roster | undefined> {
  const lines = await linesAt(store, code);
  return lines && readRoster(lines);
}

/** A record also lists the seats that were only claimed, under their owners' names. */
export async function isOwnName(store: Store, code: string, order: Order, name: string): Promise<boolean> {
  const roster = await rosterAt(store, code);
  return !roster || staysOf(roster, { ...leaverAt(order, code), names: [name] }).some((stay) => stay.name === name);
}

function namesBySitter(stays: Iterable<Stay>): Map<string, Set<string>> {
  const names = new Map<string, Set<string>>();
  for (const { name, sitters } of stays)
    for (const { player } of sitters) names.set(player, (names.get(player) ?? new Set<string>()).add(name));
  return names;
}

/** The names on a shared device are not all its keeper's, so they are no clue to anything else. */
function withClues(order: Order, code: string, roster: Roster): Order {
  const own = new Set(staysOf(roster, leaverAt(order, code)));
  const seats = Array.from(roster.finals, ([id, seating]) => [
    id,
    seating.findIndex((each) => each && own.has(each)) + 1,
  ]);
  const names = [...own].flatMap(({ name, device }) => (device.length === 1 ? name : []));
  return withTable(withNames(order, names), code, Object.fromEntries(seats.filter(([, seat]) => seat)));
}

/** A stored result is never handed out again, so no older reading of the match can spread a name after this. */
async function settled(code: string, { registry, results }: TableNeeds): Promise<Match | undefined> {
  const read = await registry.peek(code);
  if (!read.ok && read.refusal === 'not-loaded') throw new Error(`${code} was not read`);
  if (!read.ok) return undefined;
  results.catchUp(code, read.value);
  await results.settled(code);
  for (const { id, outcomes } of playthroughsOf(read.value))
    if (outcomes && !(await results.isStored(id))) throw new Error(`A result of ${code} is not stored`);
  return read.value;
}

function revisedResult(text: string, roster: Roster, { player, successor, names }: Leaver): string {
  const unowned = withoutId(text, player, successor);
  try {
    return JSON.stringify(resultAfter(JSON.parse(unowned), roster));
  } catch {
    return withAliases(unowned, names, ['name']);
  }
}
