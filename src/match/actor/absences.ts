import type { Seat } from '../../core/game.ts';
import { majorityOf } from '../../core/majority.ts';
import { mannerOf } from '../model/lobby.ts';
import type { Match } from '../model/match.ts';
import { people } from '../model/seats.ts';
import { DAY_MS } from '../retention.ts';

/** How long a player may be away before the others are offered ways to go on. */
export const GRACE_MS = 30_000;
/** How long a vote to wait puts the question off. */
export const WAIT_MS = 60_000;
/** At leisure being away is the rule, so the table is asked only once a player has kept it waiting this long. */
export const LEISURE_MS = 3 * DAY_MS;

export const CHOICES = ['wait', 'bot', 'open', 'end', 'walkover'] as const;
export type Choice = (typeof CHOICES)[number];

export interface Motion {
  readonly choice: Choice;
  readonly voters: readonly Seat[];
  readonly needed: number;
}

/** What the table may do about one absent seat. */
export interface Ballot {
  readonly seat: Seat;
  readonly motions: readonly Motion[];
}

interface Absence {
  readonly since: number;
  askAt: number;
  voting: boolean;
  readonly votes: Map<Seat, Choice>;
}

/** Who is away, and the votes on going on without them. Like the sockets it follows, it ends with the process. */
export class Absences {
  readonly #bySeat = new Map<Seat, Absence>();

  update(away: readonly Seat[]): void {
    for (const [seat, absence] of this.#bySeat) {
      // Fewer voters make a smaller majority, which an old, outvoted choice must not reach with nobody pressing anything.
      if (absence.voting && this.isOverdue(seat)) {
        absence.voting = false;
        this.clearVotes();
      }
      if (!away.includes(seat)) this.#bySeat.delete(seat);
    }
    for (const seat of away) {
      if (this.#bySeat.has(seat)) continue;
      const now = Date.now();
      this.#bySeat.set(seat, { since: now, askAt: now + GRACE_MS, voting: true, votes: new Map() });
    }
  }

  get away(): Seat[] {
    return [...this.#bySeat.keys()];
  }

  awaySince(seat: Seat): number | undefined {
    return this.#bySeat.get(seat)?.since;
  }

  isOverdue(seat: Seat): boolean {
    return Date.now() - (this.awaySince(seat) ?? Infinity) >= GRACE_MS;
  }

  /** The next moment at which time alone changes what the table is offered. */
  nextDeadline(): number | undefined {
    if (this.#bySeat.size === 0) return undefined;
    const deadlines = [...this.#bySeat.values()].map(({ askAt }) => askAt).filter((at) => at > Date.now());
    return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
  }

  ballots(match: Match): Ballot[] {
    if (this.#bySeat.size === 0 || !match.playthrough || match.playthrough.outcomes) return [];
    return [...this.#bySeat]
      .filter(([seat, { askAt }]) => askAt <= Date.now() && isMissed(match, seat))
      .map(([seat, { votes }]) => ({ seat, motions: this.#motions(match, seat, votes) }));
  }

  vote(absent: Seat, voter: Seat, choice: Choice): void {
    this.#bySeat.get(absent)?.votes.set(voter, choice);
  }

  /** Forgets the votes, and asks again after a delay. */
  adjourn(absent: Seat, ms: number): void {
    const absence = this.#bySeat.get(absent);
    if (!absence) return;
    absence.votes.clear();
    absence.askAt = Date.now() + ms;
  }

  /** A seat's new player inherits neither its clock nor the votes by or about it. */
  forget(seat: Seat): void {
    this.#bySeat.delete(seat);
    for (const { votes } of this.#bySeat.values()) votes.delete(seat);
  }

  /** Every clock starts again at the next update. */
  restart(): void {
    this.#bySeat.clear();
  }

  clearVotes(): void {
    for (const { votes } of this.#bySeat.values()) votes.clear();
  }

  #motions(match: Match, absent: Seat, votes: ReadonlyMap<Seat, Choice>): Motion[] {
    const { game, seats } = match;
    const isLeisure = mannerOf(match) === 'leisure';
    // Someone whose link has only just dropped still counts, or one player could end the game during a blip.
    // A match at leisure wakes with everyone's clock at zero, so there it is those who are here.
    const electors = people(seats).filter((seat) =>
      isLeisure ? !this.#bySeat.has(seat) : this.#bySeat.get(seat)?.voting !== false,
    );
    const majority = majorityOf(electors.length);
    const motion = (choice: Choice, needed: number): Motion => ({
      choice,
      needed,
      voters: electors.filter((seat) => votes.get(seat) === choice),
    });
    if (game.race) return [motion('wait', majority), motion('walkover', majority)];
    const { bot, open } = seats[absent - 1] ?? {};
    const holding = game.bots ? [motion('bot', majority)] : [];
    // Opening a seat shows its hand to whoever takes it, so nobody decides that alone.
    const opening = electors.length >= 2 && !open ? [motion('open', majority)] : [];
    // At leisure one visitor is all the electors there are, but the game is the others' too.
    const playing = people(seats).filter((seat) => seat !== absent && !seats[seat - 1]?.bot);
    const ending = motion('end', isLeisure ? majorityOf(playing.length) : majority);
    if (bot) return [...(open ? holding : opening), ending];
    return [motion('wait', majority), ...holding, ...opening, ending];
  }
}

export function carried({ motions }: Ballot): Choice | undefined {
  return motions.find(({ voters, needed }) => voters.length >= needed)?.choice;
}

function isMissed(match: Match, seat: Seat): boolean {
  const { game, playthrough, seats } = match;
  if (!playthrough || mannerOf(match) !== 'leisure' || seats[seat - 1]?.bot) return true;
  return Date.now() - playthrough.movedAt >= LEISURE_MS && game.prompt(playthrough.state, seat) !== undefined;
}
