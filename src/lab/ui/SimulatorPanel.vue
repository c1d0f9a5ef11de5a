<!-- Runs the experiment that the address describes. Run puts the form's into the address. -->
<script setup lang="ts">
import { useMachine } from '@xstate/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { labMachine } from '../../../machines/lab'
import { at } from '../../core/result'
import { address, goTo } from '../../ui/navigation'
import { simulator } from './workers'
import { gameNamed, type LoadedGame } from '../games'
import { exampleOf, labQuery, parseLabLink } from '../link'
import { checkExperiment } from '../experiment'
import { drafts } from './drafts'
import ExperimentFields from './ExperimentFields.vue'
import LabResults from './LabResults.vue'

const { games } = defineProps<{ games: readonly LoadedGame[] }>()
const { snapshot, send } = useMachine(labMachine.provide({ actors: { simulator } }))
const form = ref(exampleOf(at(games, 0)))
const linkProblem = ref<string | null>(null)
const runButton = useTemplateRef('run')

const STATUS: Partial<Record<string, string>> = {
  running: 'Running…',
  done: 'Finished.',
  cancelled: 'Cancelled.',
}
const problem = computed(() => linkProblem.value ?? snapshot.value.context.problem)

function start(): void {
  linkProblem.value = null
  send({ type: 'run.start', form: form.value })
}

watch(
  address,
  (now) => {
    const link = parseLabLink(games, now.query)
    if (!link.ok) {
      linkProblem.value = link.problem
      return send({ type: 'run.cancel' })
    }
    form.value = link.value
    start()
    form.value = drafts.get(now) ?? link.value
  },
  { immediate: true },
)

watch(form, (draft) => drafts.set(address.value, draft), { immediate: true })

function submit(): void {
  // A new address starts its own run. A refused form, or the same one again, has no new address.
  const query = labQuery(gameNamed(games, form.value.game), form.value)
  const hasNewAddress = checkExperiment(form.value).ok && goTo(`#/lab?${query}`)
  if (!hasNewAddress) start()
}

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
    @submit.prevent="submit"
  >
    <h2 id="simulator">Simulator</h2>
    <ExperimentFields v-model="form" :games />
    <div class="row actions">
      <button
        ref="run"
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
    :is-stale="!snapshot.matches('done') || linkProblem !== null"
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
