import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { accept } from '../../../core/result.ts';
import type { ExtensionNeeds } from '../../../web/extension.ts';
import { addressKey, BODY_BYTES } from '../../../web/http/limits.ts';
import type { Pages } from '../../../web/http/pages.ts';
import { formOf, playerOf, translatorOf } from '../../../web/http/visitor.ts';
import { withWaiting } from '../collection/trades.ts';
import { changeWallet } from '../collection/visits.ts';
import { type DeckRefusal, type Fault, faultOf, GAME } from '../decks/refusals.ts';
import type { Stores } from '../stores.ts';
import { FILE_BYTES, readSetFile, SET_ID } from './file.ts';
import { fileFaultText } from './file-text.ts';

const SETS = '/crystecks/sets';
const LIMITS = { fileSize: FILE_BYTES, fieldSize: FILE_BYTES, files: 1, parts: 8 };

/** The page with the form that takes a file. */
export function sendUpload(reply: FastifyReply, pages: Pages, fault?: Fault): FastifyReply {
  return pages.send(reply, 'crystecks/sets/upload', { ...fault, here: SETS, game: GAME }, fault?.kind);
}

export function addUploadRoutes(app: FastifyInstance, { wallets, sets }: Stores, needs: ExtensionNeeds): void {
  const { pages, limits } = needs;
  const refused = (reply: FastifyReply, refusal: DeckRefusal): FastifyReply =>
    sendUpload(reply, pages, faultOf(refusal, translatorOf(reply.request)));

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { set: sent } = formOf(request);
    const bytes = typeof sent === 'string' ? Buffer.from(sent) : sent;
    if (!Buffer.isBuffer(bytes) || bytes.length === 0) return refused(reply, 'file-missing');
    const file = readSetFile(bytes);
    if ('rule' in file)
      return sendUpload(reply, pages, { kind: 'bad-request', alert: fileFaultText(file, translatorOf(request)) });
    const id = sets.idFor(file);
    const known = await sets.find(id);
    if (!known.ok && known.refusal === 'set-withdrawn') return refused(reply, known.refusal);
    if (!known.ok && !limits.newDocuments.of(addressKey(request.ip)).take()) return refused(reply, 'too-many-new-sets');
    if (!(await sets.keep(file))) return refused(reply, 'not-saved');
    // This only lets the player find the set again, so its page is shown even if it fails.
    if (playerOf(request) && SET_ID.test(id))
      await changeWallet(reply, wallets, needs, (wallet) => accept(withWaiting(wallet, id)));
    return reply.redirect(`${SETS}/${id}`, 303);
  }

  app.get(SETS, (_, reply) => sendUpload(reply, pages));

  // In a scope of its own, so that no other route takes files.
  void app.register(async (scope) => {
    // Loaded here, because the host's tools load the game too.
    await scope.register(import('@fastify/multipart'), { attachFieldsToBody: 'keyValues', limits: LIMITS });
    scope.post(SETS, {
      handler,
      // The parser would read all of a huge file before it refused it.
      onRequest(request, reply, done) {
        if (!limits.uploads.of(addressKey(request.ip)).take()) refused(reply, 'too-many-requests');
        else if (Number(request.headers['content-length']) > FILE_BYTES + BODY_BYTES) refused(reply, 'file-too-large');
        else done();
      },
      errorHandler(error: FastifyError, request, reply) {
        if (request.body && !error.statusCode) throw error;
        return refused(reply, error.code === 'FST_REQ_FILE_TOO_LARGE' ? 'file-too-large' : 'file-missing');
      },
    });
  });
}
