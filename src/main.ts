import { createApp, watch } from 'vue'
import { createActor } from 'xstate'
import { appMachine } from '../machines/app'
import './styles/base.css'
import { address, followAddress } from './browser/address'
import { House, HOUSE } from './browser/house'
import { handleKey } from './browser/keys'
import { workOffline } from './browser/offline'
import AppShell from './components/shell/AppShell.vue'
import { TABLES } from './tables/list'

const app = createActor(appMachine.provide({ actions: { closeWindow: () => window.close() } }))
const house = new House(TABLES, app.start(), () => localStorage)

watch(
  address,
  ({ page }) => {
    house.leaveAddress()
    const name = house.pages.find(({ id }) => id === page)?.name ?? 'Page not found'
    document.title = `${name} · Statehouse`
  },
  { flush: 'sync', immediate: true },
)

addEventListener('popstate', followAddress)
addEventListener('keydown', handleKey, true)
// A page that the browser froze or cached hears no storage event, so it also looks on waking.
for (const event of ['storage', 'pageshow', 'visibilitychange']) {
  addEventListener(event, () => house.follow())
}

createApp(AppShell).provide(HOUSE, house).mount('#app')

if (import.meta.env.PROD) {
  addEventListener('load', () => {
    workOffline().catch((error: unknown) => console.warn('Offline play is unavailable.', error))
  })
}
