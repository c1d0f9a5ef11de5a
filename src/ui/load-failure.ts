import type { InjectionKey } from 'vue'

/** Reloads the page, asking first if that would lose moves. The shell provides it. */
export const RELOAD: InjectionKey<() => void> = Symbol('reload')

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
