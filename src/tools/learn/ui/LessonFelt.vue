<!-- A lesson's table, under a strip that says which chart or run it is playing. -->
<script setup lang="ts">
import { computed } from 'vue'
import { faultIn } from '../../../explorer/faults'
import type { Table } from '../../../table/open-table'
import GameView from '../../../table/ui/GameView.vue'
import { useShown } from '../../../table/ui/use-shown'
import type { RunPlayer } from '../../editor/ui/use-run'

const { table, run, isBehind, isStale } = defineProps<{
  /** There is none until a text could be played. */
  table?: Table
  run: RunPlayer['progress']['value']
  /** The text in the editor cannot be played. */
  isBehind: boolean
  isStale: boolean
}>()
const emit = defineEmits<{ restart: [] }>()

const past = table && useShown(table).past
const status = computed(() => {
  if (!table) return isBehind ? 'The table opens once the chart can be played.' : 'Loading…'
  if (past?.value) return `Looking back at step ${past.value.id}.`
  if (table.failure.value) return faultIn(table.game.chart, table.failure.value)
  if (run !== 'none') return run === 'ended' ? 'The run ends here.' : 'Playing the run…'
  return isBehind ? 'This is your last chart that could be played.' : 'This table plays your chart.'
})
</script>

<template>
  <section class="rail" aria-label="Your table" :aria-busy="isStale" data-table-frame>
    <div class="strip">
      <p role="status">{{ status }}</p>
      <button v-if="past" class="button" @click="table?.machine.send({ type: 'timeline.leave' })">
        Back to live
      </button>
      <button v-else-if="table" class="button quiet" @click="emit('restart')">Restart</button>
    </div>
    <GameView v-if="table" :table />
  </section>
</template>

<style scoped>
.rail {
  --focus: var(--chalk);
  --table-height: clamp(420px, 100dvh - 7.5rem, 34rem);

  container: table / inline-size;
  overflow: clip;
  min-height: var(--table-height);
  border-radius: 14px;
  background: var(--rail);
}

.strip {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.5rem;
  min-height: 3rem;
  padding: 2px 2px 2px 0.75rem;
  color: var(--dim-chalk);
  font-size: 0.8125rem;
  line-height: 1.2;
}

.strip .button {
  flex: none;
}

/* On a phone held sideways, the table lays its parts side by side. */
@media (max-height: 480px) and (min-width: 36rem) {
  .rail {
    --table-height: max(100dvh - 3rem, 17rem);
  }
}

@media (1000px <= width < 1280px) and (min-height: 560px) {
  .rail {
    --table-height: 408px;
  }
}
</style>
