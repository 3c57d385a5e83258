import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { BY_PLAYER } from '../../../web/cluster/homes.ts';
import type { ExtensionNeeds } from '../../../web/extension.ts';
import { addressKey } from '../../../web/http/limits.ts';
import type { Refusal } from '../../../web/http/refusals.ts';
import { playerOf, translatorOf } from '../../../web/http/visitor.ts';
import { GAME } from '../decks/refusals.ts';
import type { DraftSource, TrialDraft } from '../printer/draft-source.ts';
import { labPage } from './page-data.ts';
import { type Asker, type LabRefusal, RUNS_AN_ADDRESS, Runs } from './runs.ts';

type LabRequest = FastifyRequest<{ Params: { id: string }; Querystring: { following?: unknown } }>;
type Visit = Asker & { readonly draft: TrialDraft; readonly isFollowing: boolean };
type Fault = LabRefusal | 'too-many-starts';

/** The shared refusal whose status each has. */
const KINDS: Readonly<Record<Fault, Refusal>> = {
  'nothing-to-test': 'bad-request',
  'too-many-starts': 'too-many-requests',
  'address-busy': 'too-many-requests',
  busy: 'server-full',
};

export function addLabRoutes(app: FastifyInstance, drafts: DraftSource, needs: ExtensionNeeds): void {
  const { config, pages, limits, random, judge } = needs;
  const runs = new Runs({ random, judge, log: app.log, runsAnAddress: config.rateLimit ? RUNS_AN_ADDRESS : Infinity });
  app.addHook('onClose', async () => runs.close());

  async function visitOf(request: LabRequest): Promise<Visit | undefined> {
    const [player, draftId] = [playerOf(request), request.params.id];
    const draft = player && (await drafts.find(player, draftId));
    return player && draft ? { player, draftId, draft, isFollowing: 'following' in request.query } : undefined;
  }

  function send(reply: FastifyReply, visit: Visit, fault?: Fault): FastifyReply {
    const t = translatorOf(reply.request);
    const run = runs.watch(visit);
    const data = {
      ...labPage(visit.draft, run, t),
      // Only a page that showed a run asks as a follower. If there is none now, the server has restarted.
      isLost: visit.isFollowing && !run,
      others: run?.state === 'running' ? runs.countUnderWay - 1 : 0,
      ...{ game: GAME, draftUrl: draftUrlOf(visit), here: `${draftUrlOf(visit)}/lab` },
      alert: fault && t(`crystecks.lab.refusal.${fault}`),
    };
    return pages.send(reply, 'crystecks/lab/lab', data, fault && KINDS[fault]);
  }

  app.get('/crystecks/drafts/:id/lab', BY_PLAYER, async (request: LabRequest, reply) => {
    const visit = await visitOf(request);
    return visit ? send(reply, visit) : pages.refuse(reply, 'no-page');
  });

  app.post('/crystecks/drafts/:id/lab', BY_PLAYER, async (request: LabRequest, reply) => {
    const visit = await visitOf(request);
    if (!visit) return pages.refuse(reply, 'no-page');
    const address = addressKey(request.ip);
    if (!limits.newDocuments.of(address).take()) return send(reply, visit, 'too-many-starts');
    const started = runs.start(visit, address, visit.draft);
    return started.ok ? reply.redirect(`${draftUrlOf(visit)}/lab`, 303) : send(reply, visit, started.refusal);
  });
}

function draftUrlOf({ draftId }: Asker): string {
  return `/crystecks/drafts/${draftId}`;
}
