<!-- The root of every game's view. It publishes the state and looks after the focus. -->
<script setup lang="ts">
import { nextTick, useTemplateRef, watch } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import { stateOf } from '../core/nesting'

const { snapshot } = defineProps<{ snapshot: AnyMachineSnapshot }>()
const felt = useTemplateRef('felt')

/** Moves the focus to a part of the table that no key can press. */
function focus(testId: string): void {
  felt.value?.querySelector<HTMLElement>(`[data-testid=${testId}]`)?.focus({ preventScroll: true })
}

// Whatever disables or removes the focused control, another tab's move included, is caught here.
watch(
  () => snapshot,
  async () => {
    const before = document.activeElement
    if (!before || !felt.value?.contains(before)) return
    await nextTick()
    const isStranded = [before, document.body].includes(document.activeElement ?? before)
    if (isStranded && (!before.isConnected || before.matches(':disabled'))) focus('message')
  },
)

defineExpose({ focus })
</script>

<template>
  <section ref="felt" class="felt" data-testid="table" :data-state="stateOf(snapshot)">
    <slot />
  </section>
</template>

<style scoped>
.felt {
  --focus: var(--chalk);

  display: grid;
  gap: clamp(6px, 1.8cqi, 10px);
  min-height: var(--table-height);
  padding: clamp(6px, 2cqi, 14px) clamp(8px, 3cqi, 24px);
  background: var(--felt) linear-gradient(#0000 50%, #00190f40);
  color: var(--chalk);
}

.felt :deep(.check) {
  --accent: var(--gold);
}

.felt :deep([tabindex='-1']:focus-visible) {
  outline: 2px solid #fffdf680;
}

@media (min-width: 700px) {
  .felt {
    border-radius: 0 0 14px 14px;
  }
}
</style>
