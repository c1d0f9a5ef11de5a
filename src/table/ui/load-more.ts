/** Fetches the parts of a table's page that a first round does not need. */
export function loadMore(): Promise<typeof import('./more')> {
  return import('./more')
}
