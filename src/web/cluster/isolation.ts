import type { Log } from '../../core/log.ts';
import type { Registry } from '../../match/registry.ts';
import type { Peer } from '../../storage/sharing/leases.ts';
import type { Membership } from '../../storage/sharing/membership.ts';

const ANSWER_MS = 1000;

/**
 * A server that alone has lost the database would keep its pages at tables that have gone on elsewhere. So it asks the
 * others, and gives its matches up if one of them was ready before its own latest failure. In an outage for all it keeps them.
 */
export async function watchForIsolation(membership: Membership, registry: Registry, log: Log): Promise<never> {
  for (let wasAnotherReady = false; ; ) {
    await membership.nextBeat();
    const isInDanger = membership.isOverdue && registry.size > 0;
    if (isInDanger && wasAnotherReady) {
      log.error({}, 'only this server has lost the database');
      registry.handOverAll();
    }
    wasAnotherReady = isInDanger && (await Promise.all(membership.others.map(isReady))).includes(true);
    // The renewal that is under way may have begun before that answer.
    if (wasAnotherReady) await membership.nextBeat();
  }
}

function isReady({ url }: Peer): Promise<boolean> {
  return fetch(`${url}/readyz`, { method: 'HEAD', signal: AbortSignal.timeout(ANSWER_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );
}
