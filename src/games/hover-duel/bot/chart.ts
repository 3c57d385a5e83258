import { type ArenaMap, heightOf } from '../sim/map.ts';
import { type Body, type Draft, shift } from '../sim/motion.ts';
import {
  COLUMNS,
  distance,
  FLOORS,
  hasFloor,
  isOpen,
  type Place,
  ROWS,
  SIGNS,
  signAt,
  TILE,
  tileOf,
  WAYS,
} from '../sim/tiles.ts';

const TILES = COLUMNS * ROWS;
/** How far a stop keeps from walls, so that a craft which makes for it does not scrape along them. */
const BERTH = 40;

/** A place on each tile of each floor that can be driven on. */
export interface Stop extends Place {
  readonly index: number;
  readonly neighbours: { readonly stop: Stop; readonly length: number }[];
}

/** The length of the drive between any two places of a map. */
export class Chart {
  readonly stops: Stop[] = [];
  readonly #byTile: Stop[] = [];
  readonly #lengths = new Map<Stop, Float32Array>();

  constructor(map: ArenaMap) {
    const centres = centresOf(map);
    for (const centre of centres) {
      const { x, y, floor } = clearOfWalls(map, centre);
      const stop = { x, y, floor, index: this.stops.length, neighbours: [] };
      this.stops.push(stop);
      this.#byTile[floor * TILES + tileOf(centre)] = stop;
    }
    for (const centre of centres) {
      const from = this.stopAt(centre);
      for (const stop of stepsFrom(map, centre).map((next) => this.stopAt(next))) {
        from.neighbours.push({ stop, length: Math.round(distance(from, stop)) });
      }
    }
  }

  stopAt(place: Place): Stop {
    return this.#byTile[place.floor * TILES + tileOf(place)] as Stop;
  }

  length(from: Place, to: Place): number {
    return this.#lengthsFrom(this.stopAt(from))[this.stopAt(to).index] as number;
  }

  /** The neighbour that lies on the shortest drive to the goal. */
  next(from: Stop, goal: Stop): Stop {
    const lengths = this.#lengthsFrom(goal);
    let best = from;
    let least = Number.POSITIVE_INFINITY;
    for (const neighbour of from.neighbours) {
      const length = neighbour.length + (lengths[neighbour.stop.index] as number);
      if (length >= least) continue;
      best = neighbour.stop;
      least = length;
    }
    return best;
  }

  /** Worked out when first needed and kept for all bots. A tick asks of three stops at most: both craft's and the goal's. */
  #lengthsFrom(stop: Stop): Float32Array {
    const known = this.#lengths.get(stop);
    if (known) return known;
    const lengths = lengthsFrom(stop, this.stops.length);
    this.#lengths.set(stop, lengths);
    return lengths;
  }
}

function centreOf(map: ArenaMap, column: number, row: number, floor: Place['floor']): Place {
  const [x, y] = [(((column + COLUMNS) % COLUMNS) + 0.5) * TILE, (((row + ROWS) % ROWS) + 0.5) * TILE];
  return { x, y, floor: heightOf(map, { x, y, floor }) > 0.5 ? 1 : 0 };
}

function centresOf(map: ArenaMap): Place[] {
  return FLOORS.flatMap((floor) =>
    Array.from({ length: TILES }, (_, tile) => [tile % COLUMNS, Math.floor(tile / COLUMNS)] as const)
      .filter(([column, row]) => signAt(map, column, row) !== SIGNS.pillar && hasFloor(signAt(map, column, row), floor))
      .map(([column, row]) => centreOf(map, column, row, floor))
      .filter((centre) => centre.floor === floor),
  );
}

function clearOfWalls(map: ArenaMap, { x, y, floor }: Place): Place {
  const body: Draft<Body> = { x, y, floor, vx: 0, vy: 0 };
  shift(map, body, 0, 0, BERTH, 0);
  return body;
}

/** A step aslant is taken only where both ways round are open. */
function stepsFrom(map: ArenaMap, centre: Place): Place[] {
  const stepTo = (from: Place | undefined, turn: number): Place | undefined => {
    const way = WAYS[turn % WAYS.length];
    if (!from || !way) return undefined;
    const [column, row] = [Math.floor(from.x / TILE), Math.floor(from.y / TILE)];
    const isFree =
      isOpen(map, column, row, way, from.floor) && signAt(map, column + way[0], row + way[1]) !== SIGNS.pillar;
    return isFree ? centreOf(map, column + way[0], row + way[1], from.floor) : undefined;
  };
  return WAYS.flatMap((_, turn) => {
    const straight = stepTo(centre, turn);
    const aslant = stepTo(straight, turn + 1) && stepTo(stepTo(centre, turn + 1), turn);
    return [straight ?? [], aslant ?? []].flat();
  });
}

function lengthsFrom(start: Stop, count: number): Float32Array {
  const lengths = new Float32Array(count).fill(Number.POSITIVE_INFINITY);
  lengths[start.index] = 0;
  const queue = [start];
  for (const stop of queue) {
    for (const neighbour of stop.neighbours) {
      const length = (lengths[stop.index] as number) + neighbour.length;
      if (length >= (lengths[neighbour.stop.index] as number)) continue;
      lengths[neighbour.stop.index] = length;
      queue.push(neighbour.stop);
    }
  }
  return lengths;
}
