import { forwardedFor, newAddress } from '../../driver/addresses.ts';
import { spread } from '../../driver/report.ts';
import { Archive } from '../archive.ts';
import { sleepUntil } from '../clock.ts';
import { checked, type Finding, type Load, none } from '../findings.ts';
import type { Plan } from '../plan.ts';
import { type Answer, request } from '../request.ts';

const GAMES = 500;
/** Each visit creates a match, and an address may create 100 at once. */
const MOST_VISITS = 80;
const FEWEST_VISITS = 5;
const SHORTEST_GAP_MS = 250;
const POLLS_A_VISIT = 3;

export function veteran({ url, dataDir }: Plan): Load {
  const { cookie, lastRoundId } = new Archive(dataDir).addVeteran(GAMES);
  const headers = { cookie, ...forwardedFor(newAddress()) };
  return {
    title: `A player with ${GAMES} finished games uses the home page`,
    async run(until) {
      const pages: Answer[] = [];
      const polls: Answer[] = [];
      const plays: Answer[] = [];
      const gapMs = Math.max(SHORTEST_GAP_MS, (until - performance.now()) / MOST_VISITS);
      let tag = '';
      while (pages.length < FEWEST_VISITS || (pages.length < MOST_VISITS && performance.now() < until)) {
        const next = performance.now() + gapMs;
        pages.push(await request(`${url}/`, headers));
        for (let count = 0; count < POLLS_A_VISIT; count++) {
          const poll = await request(`${url}/live/matches`, { ...headers, 'if-none-match': tag });
          tag = poll.headers.get('etag') ?? tag;
          polls.push(poll);
        }
        plays.push(await request(`${url}/play`, headers, {}));
        await sleepUntil(next);
      }
      if (!pages[0]?.body.includes(lastRoundId)) throw new Error('The home page lacks the stored games');
      return [
        timed('Home page', pages, 200),
        timed('Poll answered with 304', polls, 304),
        timed('POST /play', plays, 303),
        none('Requests that failed', [...pages, ...polls, ...plays].filter(({ status }) => status >= 400).length),
      ];
    },
  };
}

function timed(name: string, answers: readonly Answer[], status: number): Finding {
  const times = answers.filter((answer) => answer.status === status).map((answer) => answer.ms);
  if (times.length === 0) return checked(name, 'never', `must answer ${status}`, false);
  return { name: `${name}, ${times.length} times`, value: spread(times) };
}
