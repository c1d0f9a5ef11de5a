<!-- The root of every game's view. It publishes the state, lights a result, and looks after the focus. -->
<script setup lang="ts">
import { nextTick, useTemplateRef, watch } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import type { Cents } from '../core/money'
import { stateOf } from '../core/nesting'

const { snapshot, net = 0 } = defineProps<{
  snapshot: AnyMachineSnapshot
  /** What the result on show gained, if one is. */
  net?: Cents
  isOver?: boolean
}>()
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
  <section
    ref="felt"
    class="felt"
    :class="isOver ? 'over' : { won: net > 0, lost: net < 0 }"
    data-testid="table"
    :data-state="stateOf(snapshot)"
  >
    <slot />
  </section>
</template>

<style scoped>
.felt {
  --focus: var(--chalk);

  display: grid;
  gap: clamp(4px, var(--table-height) / 50 - 5px, 10px);
  min-height: var(--table-height);
  padding: clamp(4px, var(--table-height) / 30 - 11px, 14px) clamp(8px, 3cqi, 24px);
  background: var(--felt) linear-gradient(#0000 50%, #00190f40);
  color: var(--chalk);
}

.felt :deep(.check) {
  --accent: var(--gold);
}

.felt :deep([tabindex='-1']:focus-visible) {
  outline: 2px solid #fffdf680;
}

.won {
  box-shadow:
    inset 0 0 0 3px var(--gold),
    inset 0 0 70px #f2cb6b66;
}

/* Not through a variable, whose change would have every part of the table styled again. */
.lost {
  background-color: #0b3a29;
}

.over {
  background-color: #2b302e;
}
</style>
