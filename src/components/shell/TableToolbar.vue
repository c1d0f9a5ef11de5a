<!-- The switches and dialogs that every table has. -->
<script setup lang="ts">
import { ref } from 'vue'
import { preferences } from '../../browser/preferences'
import type { Table } from '../../tables/table'
import CheckBox from '../common/CheckBox.vue'
import LazyPart from '../common/LazyPart.vue'
import ModalDialog from '../common/ModalDialog.vue'
import { openPanels } from '../common/open-panels'
import { loadBackups, loadHelp, loadWith } from './parts'
import { useHouse } from './use-house'

defineProps<{ table: Table }>()
const house = useHouse()
const dialog = ref<'help' | 'saves' | null>(null)

function toggle(panel: 'chart' | 'history'): void {
  openPanels[panel] = !openPanels[panel]
  openPanels.isNew = openPanels[panel]
}
</script>

<template>
  <div class="toolbar">
    <button data-key="?" aria-haspopup="dialog" @click="dialog = 'help'">How to play</button>
    <CheckBox v-model="preferences.coach" @update:model-value="openPanels.isNew = $event"
      >Coach</CheckBox
    >
    <button :aria-expanded="openPanels.chart" @click="toggle('chart')">Statechart</button>
    <button :aria-expanded="openPanels.history" @click="toggle('history')">History</button>
    <button aria-haspopup="dialog" @click="dialog = 'saves'">Saves</button>
  </div>
  <ModalDialog v-if="dialog === 'help'" title="How to play" closable @close="dialog = null">
    <LazyPart
      v-slot="{ part: [contents, guide] }"
      name="The help"
      :load="loadWith(loadHelp, table.loadGuide)"
    >
      <component :is="contents" :guide />
    </LazyPart>
  </ModalDialog>
  <ModalDialog v-if="dialog === 'saves'" title="Saved games" closable @close="dialog = null">
    <LazyPart
      v-slot="{ part: [contents, games] }"
      name="Export and import"
      :load="loadWith(loadBackups, () => house.allSavedGames())"
    >
      <component :is="contents" :games />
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
