import { createApp, watch } from 'vue'
import { createActor } from 'xstate'
import { appMachine } from '../machines/app'
import './ui/base.css'
import AppShell from './shell/AppShell.vue'
import { loadMore } from './shell/load-more'
import { workOffline } from './shell/offline'
import { PAGES } from './shell/pages'
import { handleKey } from './shell/shortcuts'
import { ignoreStrayTaps } from './shell/stray-taps'
import { savedTables } from './table/open-table'
import { APP } from './table/ui/use-app'
import { address, followAddress } from './ui/navigation'
import { closeDialog } from './ui/open-panels'

const app = createActor(
  appMachine.provide({
    actions: { closeWindow: () => window.close(), reloadPage: () => location.reload() },
  }),
)
app.start()

watch(
  address,
  ({ page }) => {
    app.send({ type: 'practice.end' })
    closeDialog()
    document.title = `${PAGES.find(({ id }) => id === page)?.name ?? 'Page not found'} · Statehouse`
  },
  { flush: 'sync', immediate: true },
)

addEventListener('popstate', followAddress)
addEventListener('keydown', handleKey, true)
ignoreStrayTaps()
// The browser's own Reload and Close ask too. In any state but `open`, the app has already asked.
addEventListener('beforeunload', (event) => {
  const wouldLose = savedTables(app).some((table) => table.getSnapshot().context.unsavedMoves > 0)
  if (wouldLose && app.getSnapshot().matches('open')) event.preventDefault()
})

const mount = (): unknown => createApp(AppShell).provide(APP, app).mount('#app')
if (location.search)
  void loadMore()
    .then(({ takeUpSearch }) => takeUpSearch(), console.warn)
    .then(mount)
else mount()

if (import.meta.env.PROD) {
  addEventListener('load', () => {
    workOffline().catch((error: unknown) => console.warn('Offline play is unavailable.', error))
  })
}
