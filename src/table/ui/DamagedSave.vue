<!-- The two things that a player can do about a damaged save. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { TableActor } from '../../../machines/table'
import { download } from '../../ui/download'
import ModalDialog from '../../ui/ModalDialog.vue'

const { table } = defineProps<{ table: TableActor }>()
const emit = defineEmits<{ done: [] }>()
const isStuck = ref(false)

function downloadSave(): void {
  const { id, unreadable } = table.getSnapshot().context
  download(`statehouse-${id}-damaged.json`, unreadable?.text ?? '')
}

function startAfresh(): void {
  table.send({ type: 'save.discard' })
  isStuck.value = table.getSnapshot().can({ type: 'save.discard' })
  if (!isStuck.value) emit('done')
}
</script>

<template>
  <button aria-label="Download damaged save" @click="downloadSave">Download</button>
  <button @click="startAfresh">Start afresh</button>
  <ModalDialog v-if="isStuck" title="Storage is full" closable @close="isStuck = false"
    ><p>
      There is no room to set the damaged save aside, so it is left where it is. Download it, then
      clear this site’s data in your browser, after exporting your other games under Saves.
    </p></ModalDialog
  >
</template>
