<!-- A native modal dialog, open for as long as it is mounted. A `finish` inside it stays in sight at its foot. -->
<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'

const { closesOutside } = defineProps<{
  title: string
  closable?: boolean
  closesOutside?: boolean
}>()
const emit = defineEmits<{ close: [] }>()
const dialog = useTemplateRef('dialog')
const titleId = useId()

// The browser's own `closedby` hides its click from the page, so a double tap could not be told.
function closeIfOutside({ x, y }: MouseEvent): void {
  const box = closesOutside && dialog.value?.getBoundingClientRect()
  if (box && (x < box.left || x > box.right || y < box.top || y > box.bottom)) emit('close')
}

onMounted(() => dialog.value?.showModal())
// Closing it first is what hands the focus back to the control that opened it.
onBeforeUnmount(() => dialog.value?.close())
</script>

<template>
  <dialog
    ref="dialog"
    :aria-labelledby="titleId"
    @close="emit('close')"
    @click.self="closeIfOutside"
  >
    <div class="stack">
      <div class="row">
        <h2 :id="titleId">{{ title }}</h2>
        <button v-if="closable" type="button" class="button" @click="emit('close')">Close</button>
      </div>
      <slot />
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  --focus: var(--accent);

  width: min(32rem, 100% - 1.5rem);
  max-width: none;
  margin: 3.5rem auto auto;
  max-height: calc(100dvh - 4.25rem);
  padding: 1rem;
  border: 1px solid var(--line);
  border-radius: 16px;
  background: var(--panel);
  color: var(--ink);
  font-size: 0.9375rem;
  line-height: 1.4;
  overscroll-behavior: contain;
}

dialog::backdrop {
  background: #000a;
}

h2 {
  flex: 1;
}

@media (min-height: 480px) {
  /* So that a control which takes the focus is scrolled clear of the foot. */
  dialog:has(.finish) {
    scroll-padding-bottom: calc(25dvh + 4.5rem);
  }

  dialog :deep(.finish) {
    position: sticky;
    bottom: -1rem;
    margin: 0 -1rem -1rem;
    padding: 0.5rem 1rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
}
</style>
