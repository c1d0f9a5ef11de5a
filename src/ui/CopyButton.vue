<!-- Copies text, over plain http too. -->
<script setup lang="ts">
import { useClipboard, useEventListener } from '@vueuse/core'
import { useTemplateRef } from 'vue'

const { text } = defineProps<{ text: () => string; isPrimary?: boolean }>()
const { copy: write, copied, copyPending } = useClipboard({ legacy: true, copiedDuring: 2500 })

// With no Clipboard API, VueUse selects the text in a field of its own, which a modal dialog makes inert.
useEventListener('copy', (event) => {
  if (!copyPending.value) return
  event.clipboardData?.setData('text/plain', text())
  event.preventDefault()
})

const button = useTemplateRef('button')

async function copy(): Promise<void> {
  await write(text())
  button.value?.focus({ preventScroll: true })
}

defineExpose({ copy })
</script>

<template>
  <span class="copy">
    <button ref="button" type="button" class="button" :class="{ primary: isPrimary }" @click="copy">
      <slot />
    </button>
    <span role="status">{{ copied ? 'Copied' : '' }}</span>
  </span>
</template>

<style scoped>
.copy {
  position: relative;
}

[role='status'] {
  position: absolute;
  inset: 0;
  pointer-events: none;
}

[role='status']:not(:empty) {
  display: grid;
  place-items: center;
  border-radius: 10px;
  background: var(--gold);
  color: var(--on-gold);
  font-weight: 600;
}
</style>
