import type { InjectionKey } from 'vue'

/** Reloads the page, asking first if that would lose moves. The shell provides it. */
export const RELOAD: InjectionKey<() => void> = Symbol('reload')

/** What to say after "could not be loaded", for each cause. */
export const ADVICE = {
  connection: 'Check your connection, and try again.',
  'new-version': 'A new version of Statehouse is out. Reload the page to use it.',
  unknown:
    'Try again. If that does not help, it is a fault in Statehouse, and the browser’s console has its details.',
}

/** A worker's script did not arrive. */
export class NotFetched extends Error {}

/** Asks the host for the page, to tell why a part did not load: a failed import does not say. */
export async function causeOfFailure(error: unknown): Promise<keyof typeof ADVICE> {
  const ours = document.querySelector('script[type=module]')?.getAttribute('src') ?? ''
  try {
    const response = await fetch(location.pathname, { cache: 'no-store' })
    const page = await response.text()
    if (!response.ok || !page.includes('Statehouse')) return 'connection'
    if (!page.includes(ours)) return 'new-version'
    return error instanceof NotFetched ? 'connection' : 'unknown'
  } catch {
    return 'connection'
  }
}
