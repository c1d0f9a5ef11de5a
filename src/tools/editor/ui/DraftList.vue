<!-- A chart's other drafts, each known by the first line in which it differs from the standard chart. -->
<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from 'vue'
import ConfirmDialog from '../../../ui/ConfirmDialog.vue'

const { standard } = defineProps<{ drafts: readonly string[]; standard: string }>()
const emit = defineEmits<{ open: [text: string]; remove: [text: string] }>()
const doomed = ref<string>()
const list = useTemplateRef('list')

function labelOf(text: string): string {
  const [lines, usual] = [text.split('\n'), standard.split('\n')]
  const index = Math.max(
    0,
    lines.findIndex((line, place) => line !== usual[place]),
  )
  return `Line ${index + 1}: ${lines[index]?.trim().slice(0, 80)}`
}

/** The button that was pressed may go, and with the last draft so does the list. */
async function keepFocus(): Promise<void> {
  const next = list.value?.nextElementSibling
  await nextTick()
  if (document.activeElement === document.body)
    (list.value ?? next)?.querySelector('summary')?.focus()
}

function open(text: string): void {
  emit('open', text)
  void keepFocus()
}

function remove(text: string): void {
  doomed.value = undefined
  emit('remove', text)
  void keepFocus()
}
</script>

<template>
  <details ref="list">
    <summary>{{ `Your other drafts (${drafts.length})` }}</summary>
    <ul>
      <li v-for="(text, index) in drafts" :key="index">
        <code :id="`draft-${index}`">{{ labelOf(text) }}</code>
        <button class="button" :aria-describedby="`draft-${index}`" @click="open(text)">
          Open
        </button>
        <button class="button quiet" :aria-describedby="`draft-${index}`" @click="doomed = text">
          Delete
        </button>
      </li>
    </ul>
    <ConfirmDialog
      v-if="doomed"
      title="Delete this draft?"
      :text="labelOf(doomed)"
      confirm="Delete it"
      cancel="Keep it"
      @confirm="remove(doomed)"
      @cancel="doomed = undefined"
    />
  </details>
</template>

<style scoped>
ul {
  display: grid;
  margin: 0;
  padding: 0;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  gap: 0.5rem;
  align-items: center;
  padding: 0.375rem 0;
  border-top: 1px solid var(--line);
}

code {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
  overflow: hidden;
  overflow-wrap: anywhere;
}
</style>
