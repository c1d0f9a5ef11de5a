import type { InjectionKey } from 'vue'

/** Reloads the page, asking first if that would lose moves. The shell provides it. */
export const RELOAD: InjectionKey<() => void> = Symbol('reload')

/** What to say after "could not be loaded", for each cause. */
export const ADVICE = {
  connection: 'Check your connection, and try again.',
  'new-version': 'A new version of Statehouse is out. Reload the page to use it.',
  bug: 'This is a fault in Statehouse, and the browser’s console has its details.',
}

/** A worker whose script did not arrive reports nothing, so this stands for it. */
export const WORKER_NOT_FETCHED = 'Unable to preload a worker'

/** What Chromium, Firefox, Safari and Vite say when a file does not arrive. */
const NOT_FETCHED = /dynamically imported module|module script failed|Unable to preload/

async function isNewVersionOut(): Promise<boolean> {
  const ours = document.querySelector('script[type=module]')?.getAttribute('src') ?? ''
  const response = await fetch(location.pathname, { cache: 'no-store' })
  const page = await response.text()
  return response.ok && page.includes('Statehouse') && !page.includes(ours)
}

/** Tells a file that a new build has replaced from one that did not arrive, and both from our own bug. */
export async function causeOf(error: unknown): Promise<'new-version' | 'connection' | 'bug'> {
  if (!NOT_FETCHED.test(String(error))) return 'bug'
  return (await isNewVersionOut().catch(() => false)) ? 'new-version' : 'connection'
}
