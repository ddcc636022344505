/** Stands for Infinity in arithmetic. Real costs are far below it: a timer lasts under 2^31 ms. */
const UNREACHABLE = 2 ** 44;

/**
 * The least total cost of pairing each of `rows` with one of as many `columns`, by the Hungarian
 * method: rows join one at a time, each along the shortest path of swaps.
 */
export function cheapestPairing(
  rows: readonly number[],
  columns: readonly number[],
  costOf: (row: number, column: number) => number,
): number {
  const size = rows.length;
  const cost = (row: number, column: number): number =>
    Math.min(costOf(rows[row] ?? 0, columns[column] ?? 0), UNREACHABLE);
  let total = 0;
  if (size === 1) total = cost(0, 0);
  else if (size === 2) total = Math.min(cost(0, 0) + cost(1, 1), cost(0, 1) + cost(1, 0));
  else if (size > 2) for (const seat of assign(size, cost)) total += cost(seat.row, seat.column);
  return total > UNREACHABLE / 2 ? Infinity : total;
}

interface Seat {
  readonly column: number;
  row: number;
  price: number;
  /** During one row's search: the cheapest way here, and the seat whose row would move in. */
  distance: number;
  from: Seat | undefined;
  settled: boolean;
}

const EMPTY = -1;

function assign(size: number, cost: (row: number, column: number) => number): Seat[] {
  const seats = Array.from({ length: size }, (_, column): Seat => {
    return { column, row: EMPTY, price: 0, distance: 0, from: undefined, settled: false };
  });
  for (let row = 0; row < size; row++) {
    const free = nearestFreeSeat(row, seats, cost);
    for (const seat of seats) if (seat.settled) seat.price += seat.distance - free.distance;
    for (let seat: Seat | undefined = free; seat; seat = seat.from)
      seat.row = seat.from?.row ?? row;
  }
  return seats;
}

function nearestFreeSeat(
  row: number,
  seats: readonly Seat[],
  cost: (row: number, column: number) => number,
): Seat {
  for (const seat of seats) {
    seat.distance = cost(row, seat.column) - seat.price;
    seat.from = undefined;
    seat.settled = false;
  }
  for (;;) {
    const open = seats.filter((seat) => !seat.settled);
    const nearest = open.reduce((a, b) => (b.distance < a.distance ? b : a));
    if (nearest.row === EMPTY) return nearest;
    nearest.settled = true;
    const leaving = nearest.distance - cost(nearest.row, nearest.column) + nearest.price;
    for (const seat of open) {
      const distance = leaving + cost(nearest.row, seat.column) - seat.price;
      if (seat.settled || distance >= seat.distance) continue;
      seat.distance = distance;
      seat.from = nearest;
    }
  }
}
