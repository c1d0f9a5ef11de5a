<!-- What an edit did: where it first plays differently, and the states that it has stranded. -->
<script setup lang="ts">
import type { Difference } from '../difference'
import type { ChartReview } from '../review'
import WarningList from './WarningList.vue'

defineProps<{ review: ChartReview }>()
const emit = defineEmits<{ play: [run: Difference] }>()
</script>

<template>
  <div class="report">
    <WarningList :warnings="review.warnings" />
    <h3>What the edit did</h3>
    <template v-if="review.difference">
      <p v-if="review.difference.presses.length">It first differs from the standard game after:</p>
      <p v-else>It differs from the standard game from the start.</p>
      <ol v-if="review.difference.presses.length" aria-label="The shortest run that differs">
        <li v-for="({ label }, index) in review.difference.presses" :key="index">{{ label }}</li>
      </ol>
      <p>{{ review.difference.words }}</p>
    </template>
    <p v-else>It plays as the standard game does, on every run that was tried.</p>
    <p v-if="!review.analysis.rules.ok">
      {{
        `Not every run could be tried, so this report may miss something. ${review.analysis.rules.problem}`
      }}
    </p>
    <p v-if="review.ignoredFields.length" class="bad">
      {{
        `Ignored in “context”: ${review.ignoredFields.slice(0, 9).join(', ')}. A field of your own is a whole number or a boolean, under a name that the table does not use.`
      }}
    </p>
    <p v-if="review.unreachable.length" class="bad">
      Cannot be reached: {{ review.unreachable.join(', ') }}.
    </p>
    <p v-if="review.unvisited.length" class="bad">
      No run that was tried gets to: {{ review.unvisited.join(', ') }}.
    </p>
    <p v-if="review.deadEnds.length" class="bad">
      Dead ends, with no way on: {{ review.deadEnds.join(', ') }}.
    </p>
    <p
      v-if="![review.warnings, review.unreachable, review.unvisited, review.deadEnds].flat().length"
      class="faint"
    >
      No state is cut off, and none is a dead end.
    </p>
    <button v-if="review.difference" class="button" @click="emit('play', review.difference)">
      Play that run
    </button>
  </div>
</template>

<style scoped>
.report {
  display: grid;
  justify-items: start;
  gap: 0.35rem;
  font-size: 0.8125rem;
  overflow-wrap: anywhere;
}

ol {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
  padding: 0;
  list-style-position: inside;
}

li {
  padding: 0.1rem 0.5rem;
  border-radius: 1em;
  background: var(--lit);
}
</style>
