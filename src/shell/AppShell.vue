<!-- The frame of every page, or the closed screen, as the app machine decides. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { nextTick, provide, useTemplateRef, watch } from 'vue'
import { address } from '../ui/navigation'
import { takeUpdate } from './offline'
import { exportGames } from '../table/export-games'
import { savedTables } from '../table/open-table'
import { hasFeedEnded } from '../ui/feed-ended'
import { download } from '../ui/download'
import { RELOAD } from '../ui/load-failure'
import ConfirmDialog from '../ui/ConfirmDialog.vue'
import LazyPart from '../ui/LazyPart.vue'
import AppHeader from './AppHeader.vue'
import CurrentPage from './CurrentPage.vue'
import { loadMore } from './load-more'
import { useApp, useUnsavedTables } from '../table/ui/use-app'

const app = useApp()
const unsaved = useUnsavedTables()
const snapshot = useSelector(app, (now) => now)
const main = useTemplateRef('main')

const wasInspected = hasFeedEnded()

watch(
  () => snapshot.value.matches('closed'),
  () => nextTick(focusMain),
)
// A link or button inside the page goes with it, and would leave the focus nowhere.
watch(address, () => document.activeElement === document.body && focusMain(), { flush: 'post' })

provide(RELOAD, () => app.send({ type: 'app.reload', unsaved: unsaved.value.length > 0 }))

async function exportOpenGames(): Promise<void> {
  const text = await exportGames(savedTables(app))
  if (text) download('statehouse-backup.json', text)
}

function focusMain(): void {
  main.value?.focus({ preventScroll: true })
}
</script>

<template>
  <main v-if="snapshot.matches('closed')" ref="main" class="closed stack" tabindex="-1">
    <h1>Statehouse is closed</h1>
    <p>Your browser kept this tab open. You can close it, or carry on exactly where you were.</p>
    <button class="button primary" @click="app.send({ type: 'app.reopen' })">Reopen</button>
  </main>
  <template v-else>
    <AppHeader @exit="app.send({ type: 'app.exit', unsaved: unsaved.length > 0 })" />
    <main ref="main" tabindex="-1">
      <div aria-live="polite">
        <LazyPart
          v-if="takeUpdate || wasInspected"
          v-slot="{ part }"
          name="A notice"
          :load="loadMore"
        >
          <component :is="part.AppNotices" :was-inspected />
        </LazyPart>
      </div>
      <CurrentPage />
    </main>
    <ConfirmDialog
      v-if="snapshot.matches('confirming')"
      title="Exit without saving?"
      confirm="Exit anyway"
      @confirm="app.send({ type: 'exit.confirm' })"
      :text="`Moves are not being saved at ${unsaved.join(', ')}. If the window closes, they are lost.`"
      @cancel="app.send({ type: 'exit.cancel' })"
    />
    <ConfirmDialog
      v-if="snapshot.matches('confirming-reload')"
      title="Reload without saving?"
      confirm="Reload anyway"
      :text="`Moves are not being saved at ${unsaved.join(', ')}, and a reload loses them. Export them first, and you can import them afterwards.`"
      @confirm="app.send({ type: 'reload.confirm' })"
      @cancel="app.send({ type: 'reload.cancel' })"
    >
      <button class="button" @click="exportOpenGames">Export</button>
    </ConfirmDialog>
  </template>
</template>

<style scoped>
main {
  outline: 0;
}

.closed {
  place-content: center;
  justify-items: center;
  min-height: 100dvh;
  padding: 1.5rem;
  text-align: center;
}
</style>
