<!-- A pane of the casino's drawer. While it is out of sight, its spots and rows follow the game after the press has been painted. -->
<script setup lang="ts">
import { computed, proxyRefs, ref, toRefs } from 'vue'
import ArrowGroup from '../../../ui/ArrowGroup.vue'
import { useAfterPaint } from '../../../ui/use-after-paint'
import { provideTable, useCasino } from './use-table'

defineProps<{ label: string }>()

const { table } = useCasino()
const isSkipped = ref(false)
const painted = useAfterPaint(() => table.snapshot)
const snapshot = computed(() => (isSkipped.value ? painted.value : table.snapshot))
provideTable(proxyRefs({ ...toRefs(table), snapshot }))

/**
 * A browser skips a pane that is off screen and has no focus. It says so only at the next frame, so
 * the focus is heard as well. A browser that cannot skip never sends this event.
 */
function noteSkipping({ skipped }: ContentVisibilityAutoStateChangeEvent): void {
  isSkipped.value = skipped
}
</script>

<template>
  <ArrowGroup :label @contentvisibilityautostatechange="noteSkipping" @focusin="isSkipped = false"
    ><slot
  /></ArrowGroup>
</template>
