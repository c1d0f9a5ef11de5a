<!-- Says that the browser refused a copy, and offers the text, selected, for the player to copy. -->
<script setup lang="ts">
import { onMounted, useId, useTemplateRef } from 'vue'
import ModalDialog from './ModalDialog.vue'

const { text } = defineProps<{ text: string }>()
const emit = defineEmits<{ close: [] }>()
const field = useTemplateRef('field')
const hintId = useId()

onMounted(() => {
  // Selected backwards, so that its start is in sight.
  field.value?.setSelectionRange(0, text.length, 'backward')
  field.value?.focus()
})
</script>

<template>
  <ModalDialog title="Not copied" closable @close="emit('close')">
    <p :id="hintId">
      This browser would not copy the text. It is selected below, for you to copy yourself.
    </p>
    <textarea
      ref="field"
      aria-label="The text to copy"
      :aria-describedby="hintId"
      :value="text"
      rows="7"
      readonly
    />
  </ModalDialog>
</template>

<style scoped>
dialog {
  text-align: start;
}

textarea {
  max-height: 40dvh;
  padding: 0.5rem;
  border: 1px solid var(--faint);
  border-radius: 8px;
  background: var(--sunken);
  font-size: 1rem;
  resize: none;
}
</style>
