/** The calculator's query string. Its names are a contract with every shared address. */

export type Entry = [name: string, value: string];

/** Parameters that other sites, and this site's search, add to an address. */
const TRACKING_PARAMETER = /^(utm_.*|.*clid|from|isappinstalled|[hq])$/;

/** Return each parameter that names no field, or repeats one, as `name=value`. */
export function findUnusedParameters(query: URLSearchParams, fieldNames: string[]): string[] {
  const remainingNames = new Set(fieldNames);
  return [...query]
    .filter(([name]) => !remainingNames.delete(name) && !TRACKING_PARAMETER.test(name))
    .map((entry) => entry.join("="));
}

/** Return the largest N, up to `maxRows`, for which `query` has a parameter `NAME-N`. */
export function countRows(query: URLSearchParams, names: string[], maxRows: number): number {
  let rowCount = maxRows;
  while (rowCount && !names.some((name) => query.has(`${name}-${rowCount}`))) rowCount--;
  return rowCount;
}
