import { accept, type Result, refuse } from '../../core/result.ts';
import { type Circle, type Member, memberNamed, type Opening, withMember } from './circle.ts';
import { addMember } from './members.ts';

export const MOST_OPENING_GAMES = 100_000;
export const MOST_OPENING_POINTS = 99_999_999;

export type OpeningRefusal = 'not-whole' | 'figure-too-large' | 'figure-negative' | 'too-many-wins' | 'no-games';

/** A whole number as people write it: 1234, 1.234, 1,234 or 1 234, with any kind of minus. */
const WHOLE = /^([+\-−–]?) ?(\d+|[1-9]\d{0,2}([., ])\d{3}(?:\3\d{3})*)$/;

/** Undefined when all three are left blank. */
export function parseOpening(
  typed: readonly [games: string, wins: string, points: string],
): Result<Opening | undefined, OpeningRefusal> {
  const figures = typed.map(parseFigure);
  if (figures.some(Number.isNaN)) return refuse('not-whole');
  const [games = 0, wins = 0, points] = figures;
  if (games < 0 || wins < 0) return refuse('figure-negative');
  if (games > MOST_OPENING_GAMES || Math.abs(points ?? 0) > MOST_OPENING_POINTS) return refuse('figure-too-large');
  if (games === 0) return wins || points ? refuse('no-games') : accept(undefined);
  return wins > games ? refuse('too-many-wins') : accept({ games, wins, points });
}

/** A name that the circle does not have yet becomes a member, with no browser. */
export function withOpening(
  circle: Circle,
  whose: Member | string,
  opening: Opening | undefined,
): Result<Circle, 'circle-full'> {
  const member = typeof whose === 'string' ? memberNamed(circle, whose) : whose;
  if (!member) return addMember(circle, { name: whose as string, opening });
  return accept(withMember(circle, member, { opening }));
}

function parseFigure(typed: string): number | undefined {
  const text = typed.normalize('NFKC').trim();
  const [, sign = '', digits] = WHOLE.exec(text) ?? [];
  if (!digits) return text === '' ? undefined : Number.NaN;
  return Number(digits.replace(/\D/g, '')) * (['', '+'].includes(sign) ? 1 : -1) + 0;
}
