import type { Seat } from '../../../core/game.ts';
import { otherThan } from '../../../core/race.ts';
import type { Room, Scene, SeatView } from '../../../match/actor/scene.ts';
import type { Ballot } from '../../../match/decisions/ballots.ts';
import type { OpenMotion } from '../../../match/decisions/motions.ts';
import { mapOf } from '../rules/simulation.ts';
import { type HoverOptions, type HoverState, winnerOf } from '../rules/state.ts';

export type HoverScene = Scene<HoverState, HoverOptions>;

/** What lies on the arena before a duel and in a pause. */
export interface Call {
  readonly heading: 'duel' | 'paused' | 'away';
  readonly round: number;
  readonly map: string;
  readonly prompt: string | undefined;
  /**
   * `ready` and `resume` answer the game's prompt, and `confirmed` stays in their place. `go-on` votes to end the table's
   * pause, and `not-yet` takes that back. `walkover` cannot be pressed until it becomes the `ballot`.
   */
  readonly button: 'ready' | 'resume' | 'confirmed' | 'go-on' | 'not-yet' | 'walkover' | 'ballot' | undefined;
  /** What the player can do about an opponent who is away or is not playing. */
  readonly ballot: { readonly on: Ballot; readonly seat: SeatView; readonly me: Seat } | undefined;
  readonly says: 'both' | 'awaited' | 'waiting' | 'idle' | 'watching' | 'walkover' | undefined;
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
  const { stage, round } = view;
  // A page is rendered before its socket opens, when its own reader still counts as away.
  const absent = room.seats.find((seat, at) => room.manner.showsAbsence && seat?.awaySince && at + 1 !== me);
  const ballot = ballotOf(scene);
  const mayBeLost = absent !== undefined && (view.isUnderWay || view.results.length > 0);
  return {
    heading: absent ? 'away' : room.pausedAt !== undefined || stage === 'paused' ? 'paused' : 'duel',
    round,
    map: mapOf(view, round).id,
    prompt,
    button: ballot ? 'ballot' : buttonOf(scene, mayBeLost),
    ballot,
    says: mayBeLost ? 'walkover' : absent ? undefined : ballot ? 'idle' : whoIsReady(scene),
    name: absent?.name ?? room.names[otherThan(me ?? 1) - 1] ?? '',
    awaySince: absent?.awaySince,
    pilots: absent || ballot ? [] : ownSeats(scene).map((seat) => ({ seat, name: room.names[seat - 1] ?? '' })),
  };
}

function ballotOf({ room, me }: HoverScene): Call['ballot'] {
  const on = room.ballots.find(({ seat }) => seat !== me);
  return me && on?.offers.some(({ electors }) => electors.includes(me))
    ? { on, seat: room.seats[on.seat - 1] as SeatView, me }
    : undefined;
}

function buttonOf({ view, me, prompt, room }: HoverScene, mayBeLost: boolean): Call['button'] {
  if (!me) return undefined;
  if (room.pausedAt !== undefined) {
    const vote = resumingOf(room);
    // After a long pause one vote is enough, but it has to be cast again.
    return vote?.ayes.includes(me) && vote.ayes.length < vote.needed ? 'not-yet' : 'go-on';
  }
  if (mayBeLost) return 'walkover';
  return !prompt ? 'confirmed' : view?.stage === 'dealt' ? 'ready' : 'resume';
}

function whoIsReady(scene: HoverScene): Call['says'] {
  const { view, me, room } = scene;
  if (!me) return 'watching';
  if (isAlone(scene)) return undefined;
  const ready = (room.pausedAt === undefined ? view?.agreed : resumingOf(room)?.ayes) ?? [];
  return ready.length === 0 ? 'both' : ready.includes(me) ? 'waiting' : 'awaited';
}

function resumingOf({ motions }: Room): OpenMotion | undefined {
  return motions.find(({ motion }) => motion === 'resume');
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
