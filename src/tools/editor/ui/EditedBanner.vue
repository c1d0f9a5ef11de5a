<!-- Says that the chart is edited, or why it turned an event down; and plays a run that was asked for. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, watch } from 'vue'
import type { Result } from '../../../core/result'
import type { Odds } from '../../../explorer/analysis'
import { faultIn } from '../../../explorer/faults'
import type { Table } from '../../../table/open-table'
import CopyButton from '../../../ui/CopyButton.vue'
import { useVisit } from '../../../ui/visit'
import type { HeldClock } from './held-clock'
import OddsLine from './OddsLine.vue'
import { sessionOf } from './session'
import { useRun } from './use-run'

const { table, clock } = defineProps<{ table: Table; clock: HeldClock; odds: Result<Odds> }>()
const { runToPlay } = useVisit().once(sessionOf)

const snapshot = useSelector(table.actor, (now) => now)
const hasEnded = computed(() => snapshot.value.status === 'done')
/** The explorer cannot try everything, so an event can still fail in play. */
const problem = computed(
  () => table.failure.value && faultIn(table.game.chart, table.failure.value),
)

// A run starts with the game: when the table opens, or on Restart.
const { play } = useRun()
watch(table.actor, () => runToPlay.length && play(table, clock, runToPlay.splice(0)), {
  immediate: true,
})

const link = (): string => location.href
</script>

<template>
  <div class="banner" :class="{ problem }">
    <p v-if="problem" role="alert">{{ problem }}</p>
    <p v-else-if="hasEnded" role="alert">
      The edited chart has reached its final state. Press Restart.
    </p>
    <p v-else>
      <span>This game is played on an edited chart.</span>
      <OddsLine :id="table.game.id" :odds is-named />
    </p>
    <CopyButton :text="link">Copy link</CopyButton>
  </div>
</template>

<style scoped>
.banner {
  --focus: var(--chalk);

  display: flex;
  align-items: center;
  padding-left: 0.625rem;
  background: #33245c;
  color: #eee6ff;
  font-size: 0.75rem;
  line-height: 1.15;
}

.problem {
  background: #6b1d16;
}

p {
  flex: 1;
}

.banner :deep(.copy > .button) {
  border: 0;
  outline-offset: -3px;
  font-size: inherit;
  font-weight: 700;
  text-decoration: underline;
  text-underline-offset: 0.25em;
}
</style>
