<!-- The simulator's form, its two buttons, and the latest results. -->
<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { describes } from '../experiment'
import { gameNamed, type LoadedGame } from '../games'
import ExperimentFields from './ExperimentFields.vue'
import LabResults from './LabResults.vue'
import { useLab } from './use-lab'

const { games } = defineProps<{ games: readonly LoadedGame[] }>()
const { snapshot, send, form, linkProblem, run } = useLab(games)
const runButton = useTemplateRef('primary')

const STATUS: Partial<Record<string, string>> = {
  running: 'Running…',
  done: 'Finished.',
  cancelled: 'Cancelled.',
}
const problem = computed(() => linkProblem.value ?? snapshot.value.context.problem)

// Cancel is about to be disabled, so it hands the focus on.
watch(snapshot, (now) => {
  if (
    !now.can({ type: 'run.cancel' }) &&
    document.activeElement === runButton.value?.nextElementSibling
  )
    runButton.value?.focus()
})
</script>

<template>
  <form
    class="panel"
    aria-labelledby="simulator"
    :data-state="snapshot.value"
    @submit.prevent="run"
  >
    <h2 id="simulator">Simulator</h2>
    <ExperimentFields v-model="form" :games />
    <div class="row actions">
      <button
        ref="primary"
        class="button primary"
        :disabled="!snapshot.can({ type: 'run.start', form })"
      >
        Run
      </button>
      <button
        type="button"
        class="button"
        :disabled="!snapshot.can({ type: 'run.cancel' })"
        @click="send({ type: 'run.cancel' })"
      >
        Cancel
      </button>
      <progress aria-label="Progress" :value="snapshot.context.progress" />
      <span role="status">{{ STATUS[snapshot.value] }}</span>
      <p v-if="problem" class="bad" role="alert">{{ problem }}</p>
    </div>
  </form>
  <LabResults
    v-if="snapshot.context.report"
    :game="gameNamed(games, snapshot.context.report.experiment.game)"
    :report="snapshot.context.report"
    :is-stale="linkProblem !== null || !describes(form, snapshot.context.report.experiment)"
  />
  <div v-else-if="snapshot.matches('running')" class="panel awaited" />
</template>

<style scoped>
/* Run, its progress and any refusal stay on screen while the form is. */
.actions {
  position: sticky;
  bottom: 0;
  margin: -0.5rem 0;
  padding: 0.5rem 0;
  background: var(--panel);
}

form :deep(:is(input, select)) {
  scroll-margin-bottom: 6rem;
}

.primary {
  padding: 0 1.5rem;
}

progress {
  flex: 1;
  width: 2rem;
  accent-color: var(--accent);
}

[role='status'] {
  width: 4.5rem;
}

.bad {
  width: 100%;
  font-weight: 600;
  overflow-wrap: anywhere;
}

/* Holds the results' place, so that what is on screen does not jump when they arrive. */
.awaited {
  height: 100dvh;
}
</style>
