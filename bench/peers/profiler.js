// Preloaded into the server. It is plain JavaScript so that no compiler shows up in the profile.
import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';

const SAMPLE_MICROSECONDS = 500;

const session = new Session();

process.on('message', async (/** @type {'start' | { saveAs: string }} */ order) => {
  if (order === 'start') {
    session.connect();
    await session.post('Profiler.enable');
    await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
    await session.post('Profiler.start');
  } else {
    const { profile } = await session.post('Profiler.stop');
    writeFileSync(order.saveAs, JSON.stringify(profile));
  }
  process.send?.('done');
});
