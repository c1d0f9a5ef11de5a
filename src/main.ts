import { createApp } from 'vue'
import { createRouter, createWebHashHistory } from 'vue-router'
import { createActor } from 'xstate'
import { appMachine } from '../machines/app'
import './styles/base.css'
import { House, HOUSE } from './browser/house'
import { handleKey } from './browser/keys'
import { workOffline } from './browser/offline'
import AppShell from './components/shell/AppShell.vue'
import LabRoute from './components/shell/LabRoute.vue'
import ProblemPage from './components/shell/ProblemPage.vue'
import TableRoute from './components/shell/TableRoute.vue'
import { TABLES } from './tables/list'

const app = createActor(appMachine.provide({ actions: { closeWindow: () => window.close() } }))
const house = new House(TABLES, app.start(), () => localStorage)

const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', redirect: '/cards' },
    ...TABLES.map((listing) => ({
      path: `/${listing.id}`,
      component: TableRoute,
      props: { listing },
      meta: { title: listing.name },
    })),
    { path: '/lab', component: LabRoute, meta: { title: 'Lab' } },
    {
      path: '/:unknown(.*)',
      component: ProblemPage,
      props: { title: 'Page not found', cause: 'There is no page at this address.' },
      meta: { title: 'Page not found' },
    },
  ],
})

router.afterEach((to, _from, failure) => {
  if (failure) return
  house.leaveAddress()
  document.title = `${String(to.meta.title)} · Statehouse`
})

addEventListener('keydown', handleKey, true)
// A page that the browser froze or cached hears no storage event, so it also looks on waking.
for (const event of ['storage', 'pageshow', 'visibilitychange']) {
  addEventListener(event, () => house.follow())
}

createApp(AppShell).use(router).provide(HOUSE, house).mount('#app')

if (import.meta.env.PROD) {
  addEventListener('load', () => {
    workOffline().catch((error: unknown) => console.warn('Offline play is unavailable.', error))
  })
}
