import type { Seat } from '../../../core/game.ts';
import { otherThan } from '../../../core/race.ts';
import type { Room, Scene } from '../../../match/actor/scene.ts';
import { mapOf } from '../rules/simulation.ts';
import { type HoverOptions, type HoverState, winnerOf } from '../rules/state.ts';

export type HoverScene = Scene<HoverState, HoverOptions>;

/** What lies on the arena before a duel and in a pause. */
export interface Call {
  readonly heading: 'duel' | 'paused' | 'away';
  readonly round: number;
  readonly map: string;
  readonly prompt: string | undefined;
  /** `go-on` ends the table's pause, and the other two answer the game's prompt. */
  readonly button: 'ready' | 'resume' | 'go-on' | undefined;
  readonly says: 'both' | 'awaited' | 'waiting' | 'watching' | 'walkover' | undefined;
  /** The player that the heading or the line is about. */
  readonly name: string;
  readonly awaySince: number | undefined;
  /** Those whose controls are shown. */
  readonly pilots: readonly { readonly seat: Seat; readonly name: string }[];
}

/** How the latest duel ended, for as long as its wreck is on show. */
export interface Verdict {
  readonly says: 'won' | 'mine' | 'drawn';
  readonly round: number;
  readonly winner: Seat | undefined;
  readonly name: string;
  readonly isLost: boolean;
}

export function ownSeats({ view, me }: HoverScene): readonly Seat[] {
  if (!view || !me) return [];
  return view.manner === 'one-device' ? view.people : [me];
}

/** Nobody plays on another device, so one person decides about a pause. */
export function isAlone(scene: HoverScene): boolean {
  return ownSeats(scene).length === scene.view?.people.length;
}

export function callOf(scene: HoverScene): Call | undefined {
  const { view, me, prompt, room } = scene;
  if (view?.stage !== 'dealt' && view?.stage !== 'paused') return undefined;
  const { stage, round, agreed } = view;
  const own = ownSeats(scene);
  const isTablePaused = room.pausedAt !== undefined;
  // A page is rendered before its socket opens, when its own reader still counts as away.
  const absent = room.seats.find((seat, at) => room.manner.showsAbsence && seat?.awaySince && at + 1 !== me);
  const call = {
    heading: absent ? 'away' : isTablePaused || stage === 'paused' ? 'paused' : 'duel',
    round,
    map: mapOf(view, round).id,
    prompt,
    button: prompt ? (stage === 'dealt' ? 'ready' : 'resume') : me && isOnlyPaused(room) ? 'go-on' : undefined,
    name: absent?.name ?? room.names[otherThan(me ?? 1) - 1] ?? '',
    awaySince: absent?.awaySince,
    pilots: absent ? [] : own.map((seat) => ({ seat, name: room.names[seat - 1] ?? '' })),
  } as const;
  if (absent) return { ...call, says: view.isUnderWay || view.results.length > 0 ? 'walkover' : undefined };
  if (!me) return { ...call, says: 'watching' };
  if (isAlone(scene)) return { ...call, says: undefined };
  if (isTablePaused || agreed.length === 0) return { ...call, says: 'both' };
  return { ...call, says: agreed.includes(me) ? 'waiting' : 'awaited' };
}

export function verdictOf(scene: HoverScene): Verdict | undefined {
  const { view, room } = scene;
  const result = view?.results.at(-1);
  if (!result || (view?.stage !== 'won' && view?.stage !== 'dead')) return undefined;
  const [winner, own] = [winnerOf(result), ownSeats(scene)];
  return {
    says: !winner ? 'drawn' : own.length === 1 && own[0] === winner ? 'mine' : 'won',
    round: view.round,
    winner,
    name: room.names[(winner ?? 0) - 1] ?? '',
    isLost: !winner || (own.length > 0 && !own.includes(winner)),
  };
}

/** With anything else to decide, the table's strip asks about the pause too. */
function isOnlyPaused({ pausedAt, motions, ballots, claims }: Room): boolean {
  return pausedAt !== undefined && motions.length + ballots.length + claims.length === 0;
}
