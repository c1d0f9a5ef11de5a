import { createApp } from 'vue'
import './ui/base.css'
import AppShell from './shell/AppShell.vue'
import { followBetField } from './shell/bet-keys'
import { workOffline } from './shell/offline'
import { handleKey } from './shell/shortcuts'
import { ignoreStrayTaps } from './shell/stray-taps'
import { takeUpSearch } from './shell/take-up-search'
import { followAddress } from './ui/navigation'

takeUpSearch()
addEventListener('popstate', followAddress)
addEventListener('keydown', handleKey, true)
followBetField()
ignoreStrayTaps()

createApp(AppShell).mount('#app')

if (import.meta.env.PROD) {
  addEventListener('load', () => {
    workOffline().catch((error: unknown) => console.warn('Offline play is unavailable.', error))
  })
}
