<!-- The frame of every page, or the closed screen, as the app machine decides. -->
<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { useMachine } from '@xstate/vue'
import { nextTick, provide, useTemplateRef, watch } from 'vue'
import { appMachine } from '../../machines/app'
import { exportGames } from '../table/export-games'
import { tablesOf } from '../table/tables'
import { hasFeedEnded } from '../tools/statechart/ui/feed-ended'
import ConfirmDialog from '../ui/ConfirmDialog.vue'
import { download } from '../ui/download'
import { RELOAD } from '../ui/load-failure'
import { address } from '../ui/navigation'
import { onDemand } from '../ui/on-demand'
import { closeDialog } from '../ui/open-panels'
import ToolDialog from '../ui/ToolDialog.vue'
import { provideVisit } from '../ui/visit'
import AppHeader from './AppHeader.vue'
import CurrentPage from './CurrentPage.vue'
import { takeUpdate } from './offline'
import { PAGES } from './pages'
import UpdatePrompt from './UpdatePrompt.vue'

const FeedNotice = onDemand('A notice', () => import('../tools/statechart/ui/FeedNotice.vue'))
const SavesContents = onDemand('Export and import', () => import('./SavesContents.vue'))

const { snapshot, send, actorRef } = useMachine(
  appMachine.provide({
    actions: { closeWindow: () => window.close(), reloadPage: () => location.reload() },
  }),
)
const { saved, unsaved } = provideVisit(actorRef).once(tablesOf)
const main = useTemplateRef('main')
const wasInspected = hasFeedEnded()

provide(RELOAD, () => send({ type: 'app.reload', unsaved: unsaved.size > 0 }))

// The browser's own Reload and Close ask too. In any state but `open`, the app has already asked.
useEventListener('beforeunload', (event) => {
  const wouldLose = [...saved.values()]
    .map(({ saving }) => saving.getSnapshot())
    .some((now) => now.hasTag('unsaved') && now.context.unsavedMoves > 0)
  if (wouldLose && actorRef.getSnapshot().matches('open')) event.preventDefault()
})

watch(
  address,
  ({ page }) => {
    closeDialog()
    document.title = `${PAGES.find(({ id }) => id === page)?.name ?? 'Page not found'} · Statehouse`
  },
  { flush: 'sync', immediate: true },
)
watch(
  () => snapshot.value.matches('closed'),
  () => nextTick(focusMain),
)
// A link or button inside the page goes with it, and would leave the focus nowhere.
watch(address, () => document.activeElement === document.body && focusMain(), { flush: 'post' })

function exportOpenGames(): void {
  const text = exportGames(saved.values())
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
    <button class="button primary" @click="send({ type: 'app.reopen' })">Reopen</button>
  </main>
  <template v-else>
    <AppHeader @exit="send({ type: 'app.exit', unsaved: unsaved.size > 0 })" />
    <main ref="main" tabindex="-1">
      <div class="notices" aria-live="polite">
        <UpdatePrompt v-if="takeUpdate" @take="takeUpdate" />
        <FeedNotice v-if="wasInspected" />
      </div>
      <CurrentPage />
    </main>
    <ToolDialog name="saves" title="Saved games"><SavesContents /></ToolDialog>
    <ConfirmDialog
      v-if="snapshot.matches('confirming')"
      title="Exit without saving?"
      confirm="Exit anyway"
      @confirm="send({ type: 'exit.confirm' })"
      :text="`Moves are not being saved at ${[...unsaved].join(', ')}. If the window closes, they are lost.`"
      @cancel="send({ type: 'exit.cancel' })"
    />
    <ConfirmDialog
      v-if="snapshot.matches('confirming-reload')"
      title="Reload without saving?"
      confirm="Reload anyway"
      :text="`Moves are not being saved at ${[...unsaved].join(', ')}, and a reload loses them. Export them first, and you can import them afterwards.`"
      @confirm="send({ type: 'reload.confirm' })"
      @cancel="send({ type: 'reload.cancel' })"
    >
      <button class="button" @click="exportOpenGames">Export</button>
    </ConfirmDialog>
  </template>
</template>

<style scoped>
main {
  outline: 0;
}

/* A table is that much shorter, so its buttons stay where they were. */
.notices:not(:empty) ~ :deep(*) {
  --notices: 52px;
}

.closed {
  place-content: center;
  justify-items: center;
  min-height: 100dvh;
  padding: 1.5rem;
  text-align: center;
}
</style>
