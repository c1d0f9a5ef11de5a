<!-- Copies text, or shows it for copying by hand where the browser refuses. -->
<script setup lang="ts">
import { ref, watch } from 'vue'
import { copy } from './clipboard'
import ModalDialog from './ModalDialog.vue'

const { text } = defineProps<{ text: () => string; isPrimary?: boolean }>()
const outcome = ref<'copied' | 'failed' | null>(null)

watch(outcome, (now, _, onCleanup) => {
  if (now !== 'copied') return
  const timer = setTimeout(() => (outcome.value = null), 2500)
  onCleanup(() => clearTimeout(timer))
})

async function press(): Promise<void> {
  outcome.value = (await copy(text())) ? 'copied' : 'failed'
}
</script>

<template>
  <span class="copy">
    <button type="button" class="button" :class="{ primary: isPrimary }" @click="press">
      <slot />
    </button>
    <span role="status">{{ outcome === 'copied' ? 'Copied' : '' }}</span>
    <ModalDialog
      v-if="outcome === 'failed'"
      title="Copy this by hand"
      closable
      @close="outcome = null"
    >
      <label class="stack">
        The browser did not allow copying. Select the text and copy it.
        <textarea readonly rows="6" :value="text()" />
      </label>
    </ModalDialog>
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
