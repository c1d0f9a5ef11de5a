<!-- Copies text, and says so for a moment. -->
<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { useCopy } from './use-copy'

const { text } = defineProps<{ text: () => string; isPrimary?: boolean }>()
const write = useCopy()
const copied = refAutoReset(false, 2500)
const button = useTemplateRef('button')

async function copy(): Promise<void> {
  await write(text())
  copied.value = true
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
