export function sumBy<T>(items: T[], getValue: (item: T) => number): number {
  return items.reduce((total, item) => total + getValue(item), 0);
}

/** Returns the first of the items with the highest value. */
export function findMaxBy<T>(items: T[], getValue: (item: T) => number): T | undefined {
  const values = items.map(getValue);
  return items[values.indexOf(Math.max(...values))];
}
