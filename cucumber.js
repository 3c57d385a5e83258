import { register } from 'tsx/esm/api';

register();

const common = { import: ['features/**/*.ts'], format: ['progress'] };

export default { ...common, tags: 'not @bench' };

/** Timed scenarios need a quiet machine, so they run only when asked for. */
export const bench = { ...common, tags: '@bench' };
