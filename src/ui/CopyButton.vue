<!-- Copies text, and says so for a moment. If the browser refuses, it offers the text instead. -->
<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { ref } from 'vue'
import { copyText } from './copy-text'
import CopyByHand from './CopyByHand.vue'

const { text } = defineProps<{ text: () => string; isPrimary?: boolean }>()
const copied = refAutoReset(false, 2500)
const refused = ref<string>()

/** Answers whether the text was copied. */
async function copy(): Promise<boolean> {
  const wanted = text()
  copied.value = await copyText(wanted)
  refused.value = copied.value ? undefined : wanted
  return copied.value
}

defineExpose({ copy })
</script>

<template>
  <div class="copy">
    <button type="button" class="button" :class="{ primary: isPrimary }" @click="copy">
      <slot />
    </button>
    <span role="status">{{ copied ? 'Copied' : '' }}</span>
    <CopyByHand v-if="refused" :text="refused" @close="refused = undefined" />
  </div>
</template>

<style scoped>
.copy {
  position: relative;
}

[role='status'] {
  position: absolute;
  inset: 0;
  /* It is its own button's face for a moment. */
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
