import type { Zone } from './zone.ts';

/** How to give a value to a forgotten reading, once the readings that outlived it have theirs. */
export interface Forgotten {
  readonly reading: number;
  /** It takes the greatest of these `[reading, offset]` sums, or the least if `upper`. */
  readonly limits: readonly (readonly [number, number])[];
  readonly upper: boolean;
  readonly earlier: Forgotten | undefined;
}

/** A zone of clock readings, with the time lost at each of its points as a linear function. */
export interface PricedZone {
  readonly zone: Zone;
  readonly weights: readonly number[];
  readonly constant: number;
  readonly forgotten: Forgotten | undefined;
}

export function leastCost({ zone, weights, constant }: PricedZone): number {
  return constant + zone.minimum(weights);
}

/** Whether `a` reaches every point that `b` does, and none at a higher price. */
export function dominates(a: PricedZone, b: PricedZone): boolean {
  if (!a.zone.includes(b.zone)) return false;
  const difference = b.weights.map((weight, i) => weight - (a.weights[i] ?? 0));
  return b.constant - a.constant + b.zone.minimum(difference) >= 0;
}

/**
 * Drops coordinate `x`, giving each remaining point the price of its cheapest `x`. The price is
 * linear, so the cheapest `x` lies on one of its bounds. Which bound that is depends on the point,
 * so the zone may split into one piece for each.
 */
export function forget(priced: PricedZone, x: number, readings: readonly number[]): PricedZone[] {
  const { zone, weights } = priced;
  const weight = weights[x] ?? 0;
  const others = readings.map((_, i) => i).filter((i) => i !== x);
  const upper = weight < 0 || others.every((i) => zone.bound(i, x) === Infinity);
  const span = (i: number, j: number): number => (upper ? zone.bound(j, i) : zone.bound(i, j));
  const offsetOf = (i: number): number => (upper ? span(i, x) : -span(i, x));
  const bounding = others.filter((i) => span(i, x) < Infinity);
  const record = (limits: readonly number[]): Forgotten => ({
    reading: readings[x] ?? 0,
    limits: limits.map((i) => [readings[i] ?? 0, offsetOf(i)]),
    upper,
    earlier: priced.forgotten,
  });

  if (weight === 0) {
    return [
      {
        zone: zone.projected(others),
        weights: weights.toSpliced(x, 1),
        constant: priced.constant,
        forgotten: record(bounding),
      },
    ];
  }
  const implies = (i: number, j: number): boolean => span(j, i) + span(i, x) <= span(j, x);
  const isFacet = (j: number): boolean =>
    !bounding.some((i) => i !== j && implies(i, j) && (i < j || !implies(j, i)));
  return bounding.filter(isFacet).map((i) => {
    const facet = upper ? zone.narrowed(i, x, -span(i, x)) : zone.narrowed(x, i, -span(i, x));
    return {
      zone: facet.projected(others),
      weights: weights.with(i, (weights[i] ?? 0) + weight).toSpliced(x, 1),
      constant: priced.constant + weight * offsetOf(i),
      forgotten: record([i]),
    };
  });
}

export function withoutDominated(pieces: readonly PricedZone[]): readonly PricedZone[] {
  if (pieces.length < 2) return pieces;
  let kept: PricedZone[] = [];
  for (const piece of pieces) {
    if (kept.some((other) => dominates(other, piece))) continue;
    kept = [...kept.filter((other) => !dominates(piece, other)), piece];
  }
  return kept;
}
