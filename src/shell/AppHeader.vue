<!-- The one bar above every page. On a phone, all but Control, Coach and Statechart is in its sheet. -->
<script setup lang="ts">
import { computed } from 'vue'
import { listingOf } from '../games'
import CheckBox from '../ui/CheckBox.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { address } from '../ui/navigation'
import { closeDialog, openPanels, togglePanel } from '../ui/open-panels'
import { preferences } from '../ui/preferences'
import ControlMenu from './ControlMenu.vue'
import MoreSheet from './MoreSheet.vue'
import PageTools from './PageTools.vue'

const emit = defineEmits<{ exit: [] }>()
const isTable = computed(() => listingOf(address.value.page) !== undefined)
const isPlayed = computed(() => isTable.value || address.value.page === 'daily')
</script>

<template>
  <header>
    <ControlMenu @exit="emit('exit')" />
    <b class="brand">Statehouse</b>
    <div class="wide"><PageTools :is-table :is-played /></div>
    <CheckBox
      v-if="isTable"
      v-model="preferences.coach"
      label="Coach"
      @update:model-value="openPanels.isNew = $event"
    />
    <button v-if="isPlayed" :aria-expanded="openPanels.chart" @click="togglePanel('chart')">
      Statechart
    </button>
    <button
      class="more"
      aria-label="More"
      aria-haspopup="dialog"
      @click="openPanels.dialog = 'more'"
    />
  </header>
  <ModalDialog
    v-if="openPanels.dialog === 'more'"
    title="More"
    closable
    closes-outside
    @close="closeDialog"
  >
    <MoreSheet><PageTools :is-table :is-played /></MoreSheet>
  </ModalDialog>
</template>

<style scoped>
header {
  --accent: var(--gold);
  --focus: var(--gold);

  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding: 0 max(0px, 1vw - 4px);
  background: var(--rail);
  color: var(--dim-chalk);
  font-size: clamp(0.75rem, 3.3vw, 0.8125rem);
  font-weight: 500;
}

.brand {
  flex: 1;
  padding-left: 1.5vw;
  color: var(--gold);
  font: 700 clamp(0.8125rem, 4.6vw, 1.375rem) var(--serif);
}

header :deep(:is(a, button, label)) {
  display: flex;
  align-items: center;
  justify-content: center;
  min-width: var(--target);
  min-height: var(--target);
  padding: 0 clamp(3px, 4vw - 10px, 0.65em);
  outline-offset: -3px;
  color: inherit;
  text-decoration: none;
}

header :deep(:is([aria-current], [aria-expanded='true'])) {
  color: var(--gold);
  text-decoration: underline 2px;
  text-underline-offset: 0.5em;
}

.more::before {
  width: 18px;
  height: 14px;
  border-block: 2px solid;
  background: linear-gradient(currentColor 0 0) center / 100% 2px no-repeat;
  content: '';
}

.wide {
  display: none;
}

.wide > :deep(*) {
  display: flex;
  flex-wrap: wrap;
}

@media (min-width: 72em) {
  .brand {
    flex: none;
    padding: 0 1rem 0 0.5rem;
  }

  .wide {
    display: flex;
    flex: 1;
    justify-content: space-between;
  }

  header .more.more {
    display: none;
  }
}
</style>
