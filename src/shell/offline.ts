import { shallowRef } from 'vue'

/** Set when a new build is waiting. Calling it takes the build and reloads this tab alone. */
export const takeUpdate = shallowRef<(() => void) | null>(null)

const CHECK_EVERY_MS = 60 * 60 * 1000

/** Installs the service worker where the browser has one, which plain http does not. */
export async function workOffline(): Promise<void> {
  if (!('serviceWorker' in navigator)) return
  const registration = await navigator.serviceWorker.register('./sw.js')
  const reload = (): void => location.reload()

  function offer(): void {
    // The first build ever installed also waits for a moment, with none active before it.
    if (!registration.waiting || !registration.active) return
    takeUpdate.value = () => {
      // If none is waiting now, another tab has taken it already.
      if (!registration.waiting) return reload()
      navigator.serviceWorker.addEventListener('controllerchange', reload)
      registration.waiting.postMessage({ type: 'SKIP_WAITING' })
    }
  }

  function watchInstall(): void {
    registration.installing?.addEventListener('statechange', offer)
  }

  function check(): void {
    if (!document.hidden) registration.update().catch(() => 'offline: the next check will do')
  }

  offer()
  watchInstall()
  registration.addEventListener('updatefound', watchInstall)
  document.addEventListener('visibilitychange', check)
  setInterval(check, CHECK_EVERY_MS)
}
