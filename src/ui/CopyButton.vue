<!-- Copies text, over plain http too. -->
<script setup lang="ts">
import { useClipboard, useEventListener } from '@vueuse/core'

const { text } = defineProps<{ text: () => string; isPrimary?: boolean }>()
const { copy, copied, copyPending } = useClipboard({ legacy: true, copiedDuring: 2500 })

// With no Clipboard API, VueUse selects the text in a field of its own, which a modal dialog makes inert.
useEventListener('copy', (event) => {
  if (!copyPending.value) return
  event.clipboardData?.setData('text/plain', text())
  event.preventDefault()
})

async function press({ currentTarget }: Event): Promise<void> {
  await copy(text())
  ;(currentTarget as HTMLElement).focus({ preventScroll: true })
}
</script>

<template>
  <span class="copy">
    <button type="button" class="button" :class="{ primary: isPrimary }" @click="press">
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
