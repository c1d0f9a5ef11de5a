<!-- What a lesson teaches, and the way to its neighbours. -->
<script setup lang="ts">
import type { Lesson } from '../lesson'
import { lessons } from './course.build'
import ProseText from './ProseText.vue'

defineProps<{ lesson: Lesson; isSolved: boolean }>()
</script>

<template>
  <article class="panel">
    <nav class="row" aria-label="Lessons">
      <a href="#/learn">All lessons</a>
      <span class="faint place">{{ `${lesson.number} of ${lessons.length}` }}</span>
      <a
        v-if="lesson.number > 1"
        class="button quiet"
        :href="`#/learn?lesson=${lesson.number - 1}`"
        aria-label="The lesson before"
        >‹</a
      >
      <a
        v-if="lesson.number < lessons.length"
        class="button quiet"
        :href="`#/learn?lesson=${lesson.number + 1}`"
        aria-label="The lesson after"
        >›</a
      >
    </nav>
    <div>
      <p class="caption faint">
        <span>{{ lesson.idea }}</span>
        <span v-if="isSolved" class="good">✓ Done</span>
      </p>
      <h1>{{ lesson.title }}</h1>
    </div>
    <ProseText :blocks="lesson.text" />
    <a :href="lesson.docs" target="_blank" rel="noreferrer">XState’s page on this idea</a>
    <div>
      <details v-if="lesson.earns.length">
        <summary>
          {{
            `What it earns in the marking scheme: ${lesson.earns.map(({ id }) => id).join(', ')}`
          }}
        </summary>
        <p class="faint">
          The game began as an exercise, and these are rows of the checklist that marks it.
        </p>
        <ul>
          <li v-for="{ id, what } in lesson.earns" :key="id">{{ `${id}: ${what}.` }}</li>
        </ul>
      </details>
      <slot />
    </div>
  </article>
</template>

<style scoped>
nav {
  gap: 0.25rem;
  margin-block: -0.25rem;
}

.place {
  margin: 0 0.25rem 0 auto;
}

h1 {
  font-size: 1.5rem;
}

ul {
  padding-left: 1.3em;
}
</style>
