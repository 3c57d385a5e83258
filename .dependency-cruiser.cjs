/** Forbids `from` every import but those that match one of `allowed`. */
function only(name, from, allowed, comment) {
  return { name, comment, severity: 'error', from: { path: from }, to: { pathNot: allowed } };
}

function never(name, from, to, comment) {
  return { name, comment, severity: 'error', from, to };
}

const OUTSIDE_SRC = '^(?!src/)';
const BROWSER = '^src/(browser|games/[^/]+/browser)/';

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    only('core-stands-alone', '^src/core/', ['^src/core/'], 'No other layer, no node:* and no packages.'),
    only(
      'rules-and-bots-are-pure',
      '^src/games/([^/]+)/(?:rules|bot|coach)/',
      ['^src/core/', '^src/games/$1/(rules|bot|coach|sim)/'],
      "Only core and the game's own rules, bot, coach and simulation.",
    ),
    only(
      'simulations-stand-alone',
      '^src/games/([^/]+)/(sim|net)/',
      ['^src/core/ticks\\.ts$', '^src/games/$1/(sim|$2)/'],
      'They run in the page too.',
    ),
    only('storage-knows-lines-and-documents', '^src/storage/', ['^src/(core|storage)/', OUTSIDE_SRC], 'No events.'),
    only('match-knows-no-page', '^src/match/', ['^src/(core|storage|match)/', OUTSIDE_SRC], 'No players or web.'),
    only('model-is-pure', '^src/match/(?:model|manners)/', ['^src/(core|match)/', OUTSIDE_SRC], 'No storage.'),
    only('players-know-no-page', '^src/players/', ['^src/(core|storage|match|players)/', OUTSIDE_SRC], 'No web.'),
    only(
      'browser-stands-alone',
      BROWSER,
      [BROWSER, OUTSIDE_SRC, '^src/core/ticks\\.ts$', '^src/games/[^/]+/(sim|net)/'],
      'Rules stay on the server. Only a simulation is shared.',
    ),
    never(
      'shared-code-names-no-game',
      { pathNot: '^src/(games/|catalog\\.ts$)' },
      { path: '^src/games/' },
      'Shared code is handed the games by the catalog.',
    ),
    never(
      'the-catalog-takes-only-listings',
      { path: '^src/catalog\\.ts$' },
      { path: '^src/games/', pathNot: '^src/games/[^/]+/index\\.ts$' },
    ),
    never('no-game-knows-another', { path: '^src/games/([^/]+)/' }, { path: '^src/games/', pathNot: '^src/games/$1/' }),
    never(
      'match-knows-no-transport',
      { path: '^src/match/' },
      { path: ['node_modules/(fastify|@fastify|ws|eta)/', '^(node:)?(http|https|http2|net)$'] },
    ),
    never(
      'wording-borrows-only-types',
      { path: '^src/i18n/' },
      { path: '^src/', pathNot: '^src/i18n/', dependencyTypesNot: ['type-only'] },
    ),
    never('nothing-imports-upwards', { path: '^src/[^/]+/' }, { path: '^src/(main|app|catalog)\\.ts$' }),
    never(
      'only-pages-import-web',
      { pathNot: '^src/(web/|games/|(main|app|catalog)\\.ts$)' },
      { path: '^src/web/', dependencyTypesNot: ['type-only'] },
    ),
    never(
      'only-what-ships',
      { pathNot: BROWSER },
      { path: OUTSIDE_SRC, dependencyTypesNot: ['core', 'npm'] },
      'An installed package has neither its tests nor its development dependencies. Page scripts are bundled.',
    ),
    never(
      'the-database-is-loaded-on-demand',
      { pathNot: '^src/storage/postgres/' },
      { path: ['^src/storage/postgres/', 'node_modules/pg/'], dynamic: false },
      'A host who gives no --database-url loads none of it.',
    ),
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
