import type { FastifyInstance, FastifyReply } from 'fastify';
import { isBlank, parseWhole } from '../../../core/fields.ts';
import type { Fields, GameRefusal } from '../../../core/game.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { BY_PLAYER } from '../../../web/cluster/homes.ts';
import type { ExtensionNeeds, SoloTable, SoloTables } from '../../../web/extension.ts';
import type { Refusal } from '../../../web/http/refusals.ts';
import { formOf, identify, localPathOf, textOf, translatorOf } from '../../../web/http/visitor.ts';
import { LEARNER, LESSON_RULES, LESSONS } from '../rules/arranged/lessons.ts';
import { retryOf } from '../rules/arranged/retry.ts';
import { parseContract, SETTLED_BY_CARDS } from '../rules/contracts.ts';
import { SEATS } from '../rules/seats.ts';
import type { LoraState } from '../rules/state.ts';
import { ILLUSTRATIONS } from '../web/rules-page.ts';
import { contractWords } from '../web/words.ts';
import { lessonsCodeOf, rememberLessons } from './welcome.ts';

type LearningRefusal = 'no-lesson' | 'no-practice' | 'bad-retry' | 'nothing-to-retry';

type Asked = Result<SoloTable, Refusal>;

/** The page of lessons and practice, and the forms that lead from it, or from a replay, to a table of bots. */
export function addLearningRoutes(
  app: FastifyInstance,
  tables: SoloTables,
  { config, pages }: Pick<ExtensionNeeds, 'config' | 'pages'>,
): void {
  /** The lessons that the visitor left unfinished. */
  async function leftOff(reply: FastifyReply): Promise<{ code: string; number: number } | undefined> {
    const code = lessonsCodeOf(reply.request);
    const state = (await tables.ownAt(code, identify(reply, config)))?.state as LoraState | undefined;
    return state?.arranged?.kind === 'lessons' && state.stage !== 'finished'
      ? { code, number: state.number }
      : undefined;
  }

  async function seat(reply: FastifyReply, asked: Asked, seated?: (code: string) => void): Promise<FastifyReply> {
    const opened = asked.ok ? await tables.open(reply, asked.value) : asked;
    if (!opened.ok) return pages.send(reply, 'pages/problem', {}, opened.refusal, 'lora');
    seated?.(opened.value);
    return reply.redirect(`/m/${opened.value}`, 303);
  }

  app.get('/learn', async (request, reply) => {
    const t = translatorOf(request);
    const lessons = LESSONS.map(({ contract }, index) => ({
      number: index + 1,
      contract,
      shown: ILLUSTRATIONS[contract],
      ...contractWords(contract, LESSON_RULES, t),
    }));
    return pages.send(reply, 'lora/learning/learn', { lessons, leftOff: (await leftOff(reply))?.number });
  });

  app.post('/learn/lessons', BY_PLAYER, async (request, reply) => {
    const { lesson } = formOf(request);
    const unfinished = isBlank(lesson) ? await leftOff(reply) : undefined;
    if (unfinished) return reply.redirect(`/m/${encodeURIComponent(unfinished.code)}`, 303);
    return seat(reply, lessonsTable(lesson), (code) => rememberLessons(reply, config, code));
  });

  app.post('/learn/decline', (request, reply) => {
    rememberLessons(reply, config);
    return reply.redirect(localPathOf(formOf(request).back), 303);
  });

  // Whoever has found practice has passed the lessons on the way.
  app.post('/learn/practice', BY_PLAYER, (request, reply) =>
    seat(reply, practiceTable(formOf(request)), () => rememberLessons(reply, config)),
  );

  app.post('/learn/retry', BY_PLAYER, async (request, reply) => seat(reply, await retryTable(formOf(request), tables)));
}

function lessonsTable(typed: unknown): Asked {
  const from = isBlank(typed) ? 1 : parseWhole(typed);
  if (!from || !LESSONS[from - 1]) return refused('no-lesson');
  return accept({ options: { ...LESSON_RULES }, level: 'easy', seat: LEARNER, arrangement: { kind: 'lessons', from } });
}

/** An ordinary game of four deals, one from each place at the table. A deal stops once its score is settled. */
function practiceTable(typed: Fields): Asked {
  const contract = parseContract(textOf(typed.contract).trim().toLowerCase());
  if (!contract) return refused('no-practice');
  return accept({ options: { contracts: contract, 'early-end': SETTLED_BY_CARDS.includes(contract) } });
}

async function retryTable(typed: Fields, tables: SoloTables): Promise<Asked> {
  const [number, step, seat] = [typed.deal, typed.step, typed.seat].map(parseWhole);
  if (!number || step === undefined || step < 0 || !seat || !SEATS.includes(seat)) return refused('bad-retry');
  const found = await tables.playthrough(textOf(typed.playthrough).trim());
  if (!found.ok) return found;
  const { id, state, botLevels } = found.value;
  const table = retryOf(state as LoraState, { playthrough: id, number, step, seat });
  if (!table.ok) return table.refusal === 'no-replay' ? refuse(table.refusal) : refused(table.refusal);
  // The same opponents make the fairest comparison. In place of people, the strongest do.
  const level = botLevels?.find(Boolean) ?? 'expert';
  return accept({ options: { ...table.value.rules }, level, seat, arrangement: table.value.retry });
}

function refused(refusal: LearningRefusal): Asked {
  return refuse(refusal as GameRefusal);
}
