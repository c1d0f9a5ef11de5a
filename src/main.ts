import { createApp, watch } from 'vue'
import { createActor } from 'xstate'
import { appMachine } from '../machines/app'
import './ui/base.css'
import AppShell from './shell/AppShell.vue'
import { workOffline } from './shell/offline'
import { PAGES } from './shell/pages'
import { handleKey } from './shell/shortcuts'
import { APP } from './table/ui/use-app'
import { address, followAddress } from './ui/navigation'

const app = createActor(appMachine.provide({ actions: { closeWindow: () => window.close() } }))
app.start()

watch(
  address,
  ({ page }) => {
    app.send({ type: 'practice.end' })
    document.title = `${PAGES.find(({ id }) => id === page)?.name ?? 'Page not found'} · Statehouse`
  },
  { flush: 'sync', immediate: true },
)

addEventListener('popstate', followAddress)
addEventListener('keydown', handleKey, true)

createApp(AppShell).provide(APP, app).mount('#app')

if (import.meta.env.PROD) {
  addEventListener('load', () => {
    workOffline().catch((error: unknown) => console.warn('Offline play is unavailable.', error))
  })
}
