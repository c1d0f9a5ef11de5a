<!-- One of the dialogs that the header can ask for, while it is asked for. -->
<script setup lang="ts">
import ModalDialog from './ModalDialog.vue'
import { closeDialog, openPanels, type Dialog } from './open-panels'

defineProps<{ name: Dialog; title: string }>()
</script>

<template>
  <ModalDialog v-if="openPanels.dialog === name" :title closable @close="closeDialog">
    <slot />
  </ModalDialog>
</template>
