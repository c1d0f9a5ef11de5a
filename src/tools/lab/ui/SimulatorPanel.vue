<!-- The simulator's form, its buttons, and the latest results. -->
<script setup lang="ts">
import { computed, nextTick, onMounted, useTemplateRef, watch } from 'vue'
import { absolute } from '../../../table/ui/play-link'
import CopyButton from '../../../ui/CopyButton.vue'
import { address } from '../../../ui/navigation'
import { describes } from '../experiment'
import { gameNamed, type LoadedGame } from '../games'
import { labQuery } from '../link'
import ExperimentFields from './ExperimentFields.vue'
import LabResults from './LabResults.vue'
import { useLab } from './use-lab'
import { durationText } from './wording'

const { games } = defineProps<{ games: readonly LoadedGame[] }>()
const { snapshot, send, form, runnable, linkProblem, run } = useLab(games)
const runButton = useTemplateRef('primary')

const STATUS: Partial<Record<string, string>> = {
  running: 'Running…',
  done: 'Finished.',
  asking: 'Waiting.',
  cancelled: 'Cancelled.',
}
const problem = computed(() => linkProblem.value ?? snapshot.value.context.problem)

const link = (): string =>
  absolute(`#/lab?${labQuery(gameNamed(games, form.value.game), runnable.value)}`)
const timeLeft = computed(() => {
  const { seconds } = snapshot.value.context
  return seconds === null ? '' : durationText(seconds)
})

/** Where the results are below the form, this brings them up. The buttons and the progress stay in sight above them. */
async function showResults(): Promise<void> {
  await nextTick()
  const actions = runButton.value?.parentElement
  const panel = actions?.parentElement
  const isStacked =
    panel &&
    (panel.nextElementSibling?.getBoundingClientRect().top ?? 0) >=
      panel.getBoundingClientRect().bottom
  if (isStacked && snapshot.value.matches('running'))
    scrollBy(0, panel.getBoundingClientRect().bottom - actions.offsetHeight - 12)
}

function submit(): void {
  run()
  void showResults()
}

onMounted(() => 'setup' in address.value.query && showResults())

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
    <div class="row">
      <h2 id="simulator">Simulator</h2>
      <CopyButton :text="link">Copy link</CopyButton>
    </div>
    <ExperimentFields v-model="form" :runnable :games />
    <div class="row actions">
      <button
        ref="primary"
        class="button primary"
        :disabled="!snapshot.can({ type: 'run.start', form: runnable })"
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
      <template v-if="snapshot.can({ type: 'run.confirm' })">
        <p class="asking" role="alert">
          This would take about {{ timeLeft }}. Run it all the same?
        </p>
        <button
          type="button"
          class="button"
          @click="(runButton?.focus(), send({ type: 'run.confirm' }))"
        >
          Run anyway
        </button>
      </template>
      <p v-else-if="timeLeft && snapshot.matches('running')" class="faint">
        About {{ timeLeft }} left
      </p>
      <p v-if="problem" class="bad" role="alert">{{ problem }}</p>
    </div>
  </form>
  <LabResults
    v-if="snapshot.context.report"
    :game="gameNamed(games, snapshot.context.report.experiment.game)"
    :report="snapshot.context.report"
    :is-stale="linkProblem !== null || !describes(runnable, snapshot.context.report.experiment)"
  />
  <div v-else-if="snapshot.matches('running')" class="panel awaited">
    <p class="faint">The first runs are being played…</p>
  </div>
</template>

<style scoped>
h2 {
  flex: 1;
}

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

.asking {
  flex: 1 1 10rem;
  font-weight: 600;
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
