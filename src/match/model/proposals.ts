import type { Seat } from '../../core/game.ts';
import type { PlayerId } from '../secrets.ts';

/** What anyone may propose to the table. `lobby` takes a finished table back to its lobby. */
export const MOTIONS = ['pause', 'resume', 'end', 'take-back', 'lobby'] as const;
export type Motion = (typeof MOTIONS)[number];

/** What the table can decide about a player who is away, or who holds it up. */
export const CHOICES = ['wait', 'bot', 'open', 'end', 'walkover'] as const;
export type Choice = (typeof CHOICES)[number];

export const SUBJECTS = [...MOTIONS, ...CHOICES, 'claim'] as const;

/** A motion is about no seat. A choice on a ballot and a claim are each about one. */
export interface Subject {
  readonly choice: (typeof SUBJECTS)[number];
  readonly about?: Seat | undefined;
}

/** The votes so far on something that is not decided yet. */
export interface Proposal extends Subject {
  /** In the order in which they came, so the first is the proposer's. */
  readonly ayes: readonly Seat[];
  readonly noes: readonly Seat[];
  /** The browser that asks for the seat. */
  readonly claimant?: PlayerId;
}

export type Proposals = readonly Proposal[];

export function proposalOn(proposals: Proposals, { choice, about }: Subject): Proposal | undefined {
  return proposals.find((each) => each.choice === choice && each.about === about);
}

/** A vote to end the game is the same vote, whether it was cast on the motion or on any ballot. */
export function countsFor(vote: Subject, { choice, about }: Subject): boolean {
  return vote.choice === choice && (vote.about === about || choice === 'end');
}

export function isMotion({ about }: Subject): boolean {
  return about === undefined;
}

export function isClaim({ choice }: Subject): boolean {
  return choice === 'claim';
}

export function isOnBallot(subject: Subject): boolean {
  return !isMotion(subject) && !isClaim(subject);
}

/** On a ballot a vote takes the place of the voter's earlier one. */
export function withAye(proposals: Proposals, { choice, about }: Subject, voters: readonly Seat[]): Proposals {
  const voted = proposalOn(proposals, { choice, about }) ?? { choice, about, ayes: [], noes: [] };
  return tidied(
    (proposals.includes(voted) ? proposals : [...proposals, voted]).map((each) => {
      if (each === voted)
        return { ...each, ayes: [...new Set([...each.ayes, ...voters])], noes: except(each.noes, voters) };
      const isRival = isOnBallot(voted) && isOnBallot(each) && each.about === about;
      return isRival ? { ...each, ayes: except(each.ayes, voters) } : each;
    }),
  );
}

export function withNo(proposals: Proposals, subject: Subject, voters: readonly Seat[]): Proposals {
  return tidied(
    proposals.map((each) =>
      countsFor(each, subject)
        ? { ...each, ayes: except(each.ayes, voters), noes: [...new Set([...each.noes, ...voters])] }
        : each,
    ),
  );
}

/** A seat's new player inherits neither the votes about it nor its own. */
export function withoutSeat(proposals: Proposals, seat: Seat): Proposals {
  return tidied(
    proposals
      .filter((each) => each.about !== seat && !(isMotion(each) && each.ayes[0] === seat))
      .map((each) => ({ ...each, ayes: except(each.ayes, [seat]), noes: except(each.noes, [seat]) })),
  );
}

function except(seats: readonly Seat[], these: readonly Seat[]): Seat[] {
  return seats.filter((seat) => !these.includes(seat));
}

function tidied(proposals: Proposals): Proposals {
  return proposals.filter((each) => each.ayes.length > 0 || isClaim(each));
}
