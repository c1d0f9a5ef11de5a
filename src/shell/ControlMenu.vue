<!-- The menu bar, by the WAI-ARIA menubar pattern. -->
<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from 'vue'

const emit = defineEmits<{ exit: [] }>()
const isOpen = ref(false)
const opener = useTemplateRef('opener')
const item = useTemplateRef('item')

async function open(): Promise<void> {
  isOpen.value = true
  await nextTick()
  item.value?.focus()
}

function close(): void {
  isOpen.value = false
  opener.value?.focus()
}

function exit(): void {
  close()
  emit('exit')
}

function closeOnLeaving({ relatedTarget }: FocusEvent): void {
  if (relatedTarget !== opener.value && relatedTarget !== item.value) isOpen.value = false
}
</script>

<template>
  <!-- Safari does not focus a pressed button, so a press must not move the focus out. -->
  <div
    role="menubar"
    aria-label="Statehouse"
    @focusout="closeOnLeaving"
    @mousedown.prevent
    @keydown.esc="close"
  >
    <button
      ref="opener"
      role="menuitem"
      aria-haspopup="menu"
      :aria-expanded="isOpen"
      @click="isOpen ? close() : open()"
      @keydown.down.up.prevent="open"
    >
      <span>Control</span>
    </button>
    <div v-if="isOpen" role="menu" aria-label="Control">
      <button ref="item" role="menuitem" tabindex="-1" @click="exit" @keydown.down.up.prevent>
        <span>Exit</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
[role='menubar'] {
  position: relative;
}

button {
  gap: 0.3em;
  width: 100%;
}

[aria-haspopup]::after {
  width: 0.5rem;
  height: 0.3rem;
  background: currentColor;
  clip-path: polygon(0 0, 100% 0, 50% 100%);
  content: '';
}

/* While the menu is open its button covers the page, so a press outside closes it and does no more. */
[aria-expanded='true']::before {
  position: fixed;
  z-index: 4;
  inset: 0;
  content: '';
  cursor: default;
}

[role='menu'] {
  position: absolute;
  z-index: 5;
  min-width: 9rem;
  border: 1px solid #4b5d54;
  border-radius: 0 8px 8px;
  background: #22302a;
  box-shadow: 0 8px 20px #0008;
}
</style>
