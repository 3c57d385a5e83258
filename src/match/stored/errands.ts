import { z } from 'zod';
import type { Eventually } from '../../core/eventually.ts';
import type { Log } from '../../core/log.ts';
import type { Documents } from '../../storage/store.ts';
import type { Answer } from '../actor/desk.ts';
import type { GameServer } from '../actor/game-server.ts';
import { isFollowedAsleep } from '../decisions/forgotten.ts';
import type { Registry } from '../registry.ts';
import { newSecret } from '../secrets.ts';
import { type Leaver, leaverSchema, revisionWithout } from './forgetting/revision.ts';

export const ERRANDS = 'errands';
/** How often a server looks for errands, and their sender for the sign that one is done. */
export const LOOK_MS = 250;
/** Long enough for a killed owner to be replaced. */
export const PATIENCE_MS = 10_000;

const errandSchema = z.discriminatedUnion('type', [
  leaverSchema.extend({ type: z.literal('forget') }),
  z.object({ type: z.literal('transfer'), from: z.string(), to: z.string() }),
  z.object({ type: z.literal('sit'), player: z.string(), name: z.string(), assists: z.array(z.string()).readonly() }),
  z.object({ type: z.literal('close') }),
]);

/** Something to be done to a match, by whichever process runs it. Doing one twice changes nothing more. */
export type Errand = z.infer<typeof errandSchema>;

type Outcome = 'done' | 'failed' | 'elsewhere' | 'newer-format';

/** Refusals that may pass. After any other, an errand is as done as it will ever be. */
const PASSING = ['not-loaded', 'not-saved', 'table-busy', 'too-many-changes', 'crashed'];

/** Leaves an errand in the store, where it stays until a server has done it. Gives its key. */
export async function leaveErrand(documents: Documents, code: string, errand: Errand): Promise<string> {
  const key = `${code}.${newSecret()}`;
  await documents.replace(ERRANDS, key, undefined, JSON.stringify(errand));
  return key;
}

/** Whether a server has done it in time. */
export async function awaitErrand(documents: Documents, key: string, patienceMs = PATIENCE_MS): Promise<boolean> {
  for (let waitedMs = 0; waitedMs < patienceMs; waitedMs += LOOK_MS) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    if ((await documents.get(ERRANDS, key)) === undefined) return true;
  }
  return false;
}

/** Does errands: those of this server's own requests, and those that another process has left in the store. */
export class Errands {
  readonly #registry: Registry;
  readonly #documents: Documents;
  readonly #log: Log;
  #timer: NodeJS.Timeout | undefined;
  #collecting: Promise<void> | undefined;
  #isFailing = false;

  constructor(registry: Registry, documents: Documents, log: Log) {
    this.#registry = registry;
    this.#documents = documents;
    this.#log = log;
  }

  /** Does it here, or has the match's owner do it. False if it is worth trying again. */
  async run(code: string, errand: Errand): Promise<boolean> {
    const outcome = await this.#attempt(code, errand);
    if (outcome !== 'elsewhere') return outcome !== 'failed';
    try {
      const key = await leaveErrand(this.#documents, code, errand);
      if (await awaitErrand(this.#documents, key)) return true;
      await this.#documents.remove(ERRANDS, key);
    } catch (error) {
      this.#log.error({ err: error, code }, 'errand not saved');
    }
    return false;
  }

  keepCollecting(): void {
    this.#timer = setInterval(() => this.collect(), LOOK_MS).unref();
  }

  /** Does those in the store that are for this server's matches, or for nobody's. */
  collect(): Promise<void> {
    this.#collecting ??= this.#collect().finally(() => {
      this.#collecting = undefined;
    });
    return this.#collecting;
  }

  close(): void {
    clearInterval(this.#timer);
  }

  async #collect(): Promise<void> {
    try {
      for await (const key of this.#documents.keys(ERRANDS)) {
        const errand = parseErrand(await this.#documents.get(ERRANDS, key));
        if (errand && (await this.#attempt(key.split('.')[0] as string, errand)) === 'done')
          await this.#documents.remove(ERRANDS, key);
      }
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing) this.#log.error({ err: error }, 'errands not read');
      this.#isFailing = true;
    }
  }

  async #forget(code: string, leaver: Leaver): Promise<Outcome> {
    const rewritten = await this.#registry.rewrite(code, (lines) => revisionWithout(leaver, lines));
    if (!rewritten.ok) return rewritten.owner ? 'elsewhere' : 'failed';
    const read = await this.#registry.peek(code);
    const found = read.ok && isFollowedAsleep(read.value) ? await this.#registry.find(code) : read;
    return !found.ok && PASSING.includes(found.refusal) ? 'failed' : 'done';
  }

  async #attempt(code: string, errand: Errand): Promise<Outcome> {
    if (errand.type === 'forget') return this.#forget(code, errand);
    const found = await this.#registry.find(code);
    if (found.owner) return 'elsewhere';
    // During an upgrade, another server can do it.
    if (!found.ok && found.refusal === 'newer-format') return found.refusal;
    if (!found.ok) return PASSING.includes(found.refusal) ? 'failed' : 'done';
    const answer = await perform(found.value, errand);
    return !answer.ok && PASSING.includes(answer.refusal) ? 'failed' : 'done';
  }
}

function perform(server: GameServer, errand: Exclude<Errand, { type: 'forget' }>): Eventually<Answer> {
  switch (errand.type) {
    case 'transfer':
      return server.transfer(errand.from, errand.to);
    case 'sit':
      return server.sit(errand.player, errand.name, errand.assists);
    case 'close':
      return server.closeTable();
  }
}

/** One that this release cannot read is left for a newer one. */
function parseErrand(text = ''): Errand | undefined {
  try {
    return errandSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
