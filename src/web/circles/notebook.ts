import type { FastifyReply } from 'fastify';
import { isBlank } from '../../core/fields.ts';
import type { Fields } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { parseNickname } from '../../match/model/text.ts';
import { type Circle, type Member, memberNamed, membersOf } from '../../players/circles/circle.ts';
import { parseOpening, withOpening } from '../../players/circles/notebook.ts';
import type { Refusal } from '../http/refusals.ts';
import { textOf } from '../http/visitor.ts';
import { type CircleRouter, change, type Refused, send, type Visit } from './visit.ts';

const FIGURES = ['games', 'wins', 'points'] as const;
/** Lines for names that the circle does not have yet. */
const SPARE_KEYS = ['a', 'b', 'c', 'd'];

/** A line of the form. Its fields end in its key. */
interface Row {
  readonly key: string;
  readonly member?: Member;
}

/** The form into which an old notebook's figures are copied. It is saved whole or not at all. */
export function addNotebookRoutes(route: CircleRouter): void {
  route.members('GET', '/notebook', (visit) => sendNotebook(visit));

  route.members('POST', '/notebook', async (visit) => {
    const { typed } = visit;
    let faulty: string | undefined;
    const saved = await change(visit, (circle) =>
      rowsOf(circle).reduce((each: Result<Circle, Refusal>, row) => {
        if (!each.ok) return each;
        faulty = row.key;
        return withRow(each.value, row, typed);
      }, accept(circle)),
    );
    return saved.ok
      ? visit.reply.redirect(visit.path, 303)
      : sendNotebook(visit, { typed, refusal: saved.refusal }, faulty);
  });
}

/** A duplicate that brought figures of its own keeps its line, or they could never be corrected. */
function rowsOf(circle: Circle): Row[] {
  const members = [...membersOf(circle), ...circle.members.filter(({ mergedInto, opening }) => mergedInto && opening)];
  return [...members.map((member) => ({ key: `${member.id}`, member })), ...SPARE_KEYS.map((key) => ({ key }))];
}

function withRow(circle: Circle, { key, member }: Row, typed: Fields): Result<Circle, Refusal> {
  // Someone who joined after the form was shown has no line in it.
  if (member && !(`games-${key}` in typed)) return accept(circle);
  const [games = '', wins = '', points = ''] = FIGURES.map((figure) => textOf(typed[`${figure}-${key}`]));
  const opening = parseOpening([games, wins, points]);
  if (!opening.ok) return opening;
  if (member) return withOpening(circle, member, opening.value);
  if (isBlank(typed[`name-${key}`]) && !opening.value) return accept(circle);
  const name = parseNickname(textOf(typed[`name-${key}`]));
  if (!name.ok) return name;
  // A second line for one member would silently replace the first.
  const named = memberNamed(circle, name.value);
  const isTwice = rowsOf(circle).some((other) => {
    const meant = other.member ?? memberNamed(circle, textOf(typed[`name-${other.key}`]));
    return named && other.key !== key && meant?.id === named.id && !isBlank(typed[`games-${other.key}`]);
  });
  return isTwice ? refuse('name-twice') : withOpening(circle, name.value, opening.value);
}

function sendNotebook(visit: Visit, refused?: Refused, faulty?: string): FastifyReply {
  const typed = refused?.typed;
  const rows = rowsOf(visit.circle).map(({ key, member }) => ({
    key,
    member,
    isFaulty: key === faulty,
    name: textOf(typed?.[`name-${key}`]),
    figures: FIGURES.map((figure) => ({
      figure,
      value: typed && `games-${key}` in typed ? textOf(typed[`${figure}-${key}`]) : (member?.opening?.[figure] ?? ''),
    })),
  }));
  return send(visit, 'notebook', { rows }, refused?.refusal);
}
