<!-- The frame of whichever dialog the header has asked for. The page fills it. -->
<script setup lang="ts">
import ModalDialog from './ModalDialog.vue'
import { closeDialog, openPanels } from './open-panels'

const TITLES = { help: 'How to play', saves: 'Saved games', setup: 'Set up a game' }
</script>

<template>
  <ModalDialog
    v-if="openPanels.dialog && openPanels.dialog !== 'more'"
    :title="TITLES[openPanels.dialog]"
    closable
    @close="closeDialog"
  >
    <slot :title="TITLES[openPanels.dialog]" />
  </ModalDialog>
</template>
