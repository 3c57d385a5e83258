/** Forbids `from` every import but those that match one of `allowed`. */
function only(name, from, allowed, comment) {
  return { name, comment, severity: 'error', from: { path: from }, to: { pathNot: allowed } };
}

const OUTSIDE_SRC = '^(?!src/)';

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    only('core-stands-alone', '^src/core/', ['^src/core/'], 'No other layer, no node:* and no packages.'),
    only('games-are-pure', '^src/games/([^/]+)/', ['^src/core/', '^src/games/$1/'], 'Only core and the game itself.'),
    only('match-knows-no-game', '^src/match/', ['^src/(core|match)/', OUTSIDE_SRC], 'No game, wording or web.'),
    only('browser-stands-alone', '^src/browser/', ['^src/browser/', OUTSIDE_SRC], 'Rules stay on the server.'),
    {
      name: 'match-knows-no-transport',
      severity: 'error',
      from: { path: '^src/match/' },
      to: { path: ['node_modules/(fastify|@fastify|ws|eta)/', '^(node:)?(http|https|http2|net)$'] },
    },
    {
      name: 'web-knows-a-game-only-in-its-presenter',
      severity: 'error',
      from: { path: '^src/(?:web|i18n)/([^/]+)' },
      to: { path: '^src/games/', pathNot: '^src/games/$1/' },
    },
    {
      name: 'only-the-catalog-names-presenters',
      severity: 'error',
      from: { path: '^src/web/([^/]+)' },
      to: { path: '^src/web/[^/]+/', pathNot: '^src/web/$1/' },
    },
    {
      name: 'wording-borrows-only-types',
      severity: 'error',
      from: { path: '^src/i18n/' },
      to: { path: '^src/', pathNot: '^src/i18n/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'nothing-imports-upwards',
      severity: 'error',
      from: { path: '^src/[^/]+/' },
      to: { path: '^src/(main|app|catalog)\\.ts$' },
    },
    {
      name: 'only-the-app-imports-web',
      severity: 'error',
      from: { pathNot: '^src/(web/|(main|app|catalog)\\.ts$)' },
      to: { path: '^src/web/' },
    },
    {
      name: 'only-what-ships',
      comment: 'An installed package has neither its tests nor its development dependencies. Page scripts are bundled.',
      severity: 'error',
      from: { pathNot: '^src/browser/' },
      to: { path: OUTSIDE_SRC, dependencyTypesNot: ['core', 'npm'] },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
