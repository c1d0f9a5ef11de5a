<!-- The switches and dialogs that every table has. -->
<script setup lang="ts">
import { ref, type Component } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import type { Game } from '../../games/game'
import CheckBox from '../../ui/CheckBox.vue'
import LazyPart from '../../ui/LazyPart.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { openPanels } from '../../ui/open-panels'
import { preferences } from '../../ui/preferences'
import type { SavedTable } from '../backups'
import { useApp } from './use-app'

const { game } = defineProps<{ game: Game; snapshot: AnyMachineSnapshot }>()
const app = useApp()
const dialog = ref<'help' | 'saves' | null>(null)

const loadHelp = (): Promise<[typeof import('./HelpContents.vue'), { default: Component }]> =>
  Promise.all([import('./HelpContents.vue'), game.loadHelp()])

async function loadSaves(): Promise<[typeof import('./BackupContents.vue'), SavedTable[]]> {
  const [contents, { openAllTables }] = await Promise.all([
    import('./BackupContents.vue'),
    import('../backups'),
  ])
  return [contents, await openAllTables(app)]
}

function toggle(panel: 'chart' | 'history'): void {
  openPanels[panel] = !openPanels[panel]
  openPanels.isNew = openPanels[panel]
}
</script>

<template>
  <div class="toolbar">
    <button data-key="?" aria-haspopup="dialog" @click="dialog = 'help'">How to play</button>
    <CheckBox
      v-model="preferences.coach"
      label="Coach"
      @update:model-value="openPanels.isNew = $event"
    />
    <button :aria-expanded="openPanels.chart" @click="toggle('chart')">Statechart</button>
    <button :aria-expanded="openPanels.history" @click="toggle('history')">History</button>
    <button aria-haspopup="dialog" @click="dialog = 'saves'">Saves</button>
  </div>
  <ModalDialog v-if="dialog === 'help'" title="How to play" closable @close="dialog = null">
    <LazyPart v-slot="{ part: [contents, rules] }" name="The help" :load="loadHelp">
      <component :is="contents.default" :controls="game.controls(snapshot.context)">
        <component :is="rules.default" />
      </component>
    </LazyPart>
  </ModalDialog>
  <ModalDialog v-if="dialog === 'saves'" title="Saved games" closable @close="dialog = null">
    <LazyPart v-slot="{ part: [contents, tables] }" name="Export and import" :load="loadSaves">
      <component :is="contents.default" :tables />
    </LazyPart>
  </ModalDialog>
</template>

<style scoped>
.toolbar {
  --accent: var(--gold);
  --focus: var(--gold);

  display: flex;
  flex-wrap: wrap;
  color: var(--dim-chalk);
  font-size: clamp(0.75rem, 3.6cqi, 0.875rem);
  font-weight: 500;
}

.toolbar > * {
  flex: auto;
  justify-content: center;
  min-width: var(--target);
  min-height: var(--target);
  outline-offset: -3px;
}

.toolbar > :hover,
.check:has(:checked) {
  color: var(--chalk);
}

.toolbar > [aria-expanded='true'] {
  color: var(--gold);
  text-decoration: underline 2px;
  text-underline-offset: 0.5em;
}
</style>
