<!-- The switches and dialogs that every table has. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import type { TableActor } from '../../../machines/table'
import type { Game } from '../../games/game'
import CheckBox from '../../ui/CheckBox.vue'
import LazyPart from '../../ui/LazyPart.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { openPanels } from '../../ui/open-panels'
import { preferences } from '../../ui/preferences'

defineProps<{ game: Game; table: TableActor; snapshot: AnyMachineSnapshot }>()
const TITLES = { help: 'How to play', saves: 'Saved games', setup: 'Set up a game' }
const dialog = ref<keyof typeof TITLES | null>(null)

const loadDialog = (): Promise<typeof import('./ToolContents.vue')> => import('./ToolContents.vue')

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
    <button aria-haspopup="dialog" @click="dialog = 'setup'">Set up a game</button>
  </div>
  <ModalDialog v-if="dialog" :title="TITLES[dialog]" closable @close="dialog = null">
    <LazyPart v-slot="{ part }" :name="TITLES[dialog]" :load="loadDialog">
      <component :is="part.default" :dialog :game :table :snapshot @done="dialog = null" />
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
