import type { Random } from '../../src/core/random.ts';

const JUNK: readonly (string | Buffer)[] = [
  '',
  'pong',
  'null',
  '[1,2,3]',
  '{"event":"play_card","card":',
  '{"event":"play_card"}',
  '{"event":"play_card","card":"1X","prompt":"1"}',
  '{"event":"play_card","card":["AS"],"prompt":{}}',
  '{"event":"play_card","card":"AS"}',
  '{"event":"pass","prompt":""}',
  '{"event":"vote","seat":9,"choice":"end"}',
  '{"event":"no_such_event"}',
  '<div id="hand">ђубре</div>',
  Buffer.from([0xff, 0x00, 0xfe, 0x80]),
];

/** The server closes the socket that sends this. */
const OVERSIZED = 'x'.repeat(100_000);

export function junkFrame(random: Random): string | Buffer {
  return random(100) === 0 ? OVERSIZED : (JUNK[random(JUNK.length)] as string | Buffer);
}
