// Part of the service worker. A tab that has put an update off still runs its old build, and must be
// able to load the rest of it. So that build's files are kept until no such tab can be left.
const EARLIER = 'statehouse-earlier-builds'

async function keepFiles() {
  const earlier = await caches.open(EARLIER)
  for (const name of await caches.keys()) {
    if (!name.includes('precache') || !name.endsWith(registration.scope)) continue
    const cache = await caches.open(name)
    for (const request of await cache.keys())
      if (request.url.includes('/assets/')) await earlier.put(request, await cache.match(request))
  }
}

async function dropFilesIfAlone() {
  // A lone tab is the one that took the update, and is about to reload.
  const tabs = await clients.matchAll({ includeUncontrolled: true })
  if (tabs.length <= 1) await caches.delete(EARLIER)
}

// If storage is too full to keep them, the update still goes ahead.
addEventListener('install', (event) => {
  if (registration.active) event.waitUntil(keepFiles().catch(() => {}))
})
addEventListener('activate', (event) => event.waitUntil(dropFilesIfAlone()))
