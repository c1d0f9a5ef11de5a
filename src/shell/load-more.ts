/** Fetches the parts of the shell that a first round does not need. */
export function loadMore(): Promise<typeof import('./more')> {
  return import('./more')
}
