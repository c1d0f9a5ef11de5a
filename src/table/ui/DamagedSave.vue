<!-- The two things that a player can do about a damaged save. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { ref } from 'vue'
import { download } from '../../ui/download'
import ModalDialog from '../../ui/ModalDialog.vue'
import type { Table } from '../open-table'

const { table } = defineProps<{ table: Table }>()
const emit = defineEmits<{ done: [] }>()
const hasAsked = ref(false)
const isStuck = useSelector(table.saving, (now) =>
  now.matches({ 'in-use': { unreadable: { damaged: 'stuck' } } }),
)

function downloadSave(): void {
  const { unreadable } = table.saving.getSnapshot().context
  download(`statehouse-${table.game.id}-damaged.json`, unreadable?.text ?? '')
}

function startAfresh(): void {
  table.saving.send({ type: 'save.discard' })
  hasAsked.value = true
  emit('done')
}
</script>

<template>
  <button aria-label="Download damaged save" @click="downloadSave">Download</button>
  <button @click="startAfresh">Start afresh</button>
  <ModalDialog
    v-if="hasAsked && isStuck"
    title="Storage is full or blocked"
    closable
    @close="hasAsked = false"
    ><p>
      The damaged save could not be set aside, so it is left where it is. Download it, then clear
      this site’s data in your browser, after exporting your other games under Saves.
    </p></ModalDialog
  >
</template>
