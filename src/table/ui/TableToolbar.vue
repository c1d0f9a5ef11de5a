<!-- The switches and dialogs that every table has. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import type { Game } from '../../games/game'
import CheckBox from '../../ui/CheckBox.vue'
import LazyPart from '../../ui/LazyPart.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { openPanels } from '../../ui/open-panels'
import { preferences } from '../../ui/preferences'

defineProps<{ game: Game; snapshot: AnyMachineSnapshot }>()
const dialog = ref<'help' | 'saves' | null>(null)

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
  </div>
  <ModalDialog
    v-if="dialog"
    :title="dialog === 'help' ? 'How to play' : 'Saved games'"
    closable
    @close="dialog = null"
  >
    <LazyPart
      v-slot="{ part }"
      :name="dialog === 'help' ? 'The help' : 'Export and import'"
      :load="loadDialog"
    >
      <component :is="part.default" :dialog :game :snapshot />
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
