<!-- What Check found: that a lesson is solved, or the shortest run on which it goes wrong. -->
<script setup lang="ts">
import type { Difference } from '../../editor/difference'
import type { Judgement } from '../../editor/judge'
import type { Lesson } from '../lesson'
import { lessons } from './course.build'
import ProseText from './ProseText.vue'

defineProps<{ lesson: Lesson; verdict: Judgement; canPlay: boolean }>()
const emit = defineEmits<{ play: [run: Difference] }>()
</script>

<template>
  <div class="verdict stack" :class="{ solved: verdict.result === 'Solved' }">
    <h2 data-testid="verdict">{{ verdict.result }}</h2>
    <template v-if="verdict.result === 'Solved'">
      <ProseText :blocks="lesson.reason" />
      <a
        v-if="lesson.number < lessons.length"
        class="button primary"
        :href="`#/learn?lesson=${lesson.number + 1}`"
      >
        Next lesson
      </a>
      <a v-else class="button primary" href="#/learn?read=tutorial">Take it home</a>
    </template>
    <template v-else-if="verdict.run?.presses.length">
      <p>Try this:</p>
      <ol aria-label="The shortest run that goes wrong">
        <li v-for="({ label }, index) in verdict.run.presses" :key="index">{{ label }}</li>
      </ol>
      <p>
        <b>{{ verdict.words }}</b>
      </p>
      <button class="button" :disabled="!canPlay" @click="emit('play', verdict.run)">
        Play that run
      </button>
    </template>
    <p v-else>
      <span v-if="verdict.run">Look at the table before anything is pressed.</span>
      <b>{{ verdict.words }}</b>
    </p>
  </div>
</template>

<style scoped>
.verdict {
  justify-items: start;
  gap: 0.375rem;
  padding: 0.625rem 0.75rem;
  border-left: 4px solid;
  border-color: var(--bad);
  border-radius: 4px 10px 10px 4px;
  background: var(--sunken);
  overflow-wrap: anywhere;
}

h2 {
  color: var(--bad);
}

.solved {
  border-color: var(--good);
}

.solved h2 {
  color: var(--good);
}

ol {
  padding-left: 1.75em;
}
</style>
