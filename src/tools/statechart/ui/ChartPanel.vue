<!-- The frame of a live statechart: its heading and key, then its slot, the chart as text and Stately's tools. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { AnyStateMachine } from 'xstate'
import { at } from '../../../core/result'
import '../../../ui/data.css'
import { useArrival } from '../../../ui/use-arrival'
import { outlineOf } from '../outline'
import ChartText from './ChartText.vue'
import StatelyTools from './StatelyTools.vue'

const { chart } = defineProps<{ chart: AnyStateMachine; name?: string }>()
const outline = computed(() => outlineOf(chart))
useArrival(useTemplateRef('panel'))
</script>

<template>
  <section ref="panel" class="panel" aria-label="Live statechart">
    <div class="row top">
      <div class="row heading">
        <h2>{{ `The ${name ?? chart.id} machine` }}</h2>
        <p class="key faint">
          <span class="now">now</span> <span class="taken">just taken</span> <b>possible</b>
        </p>
      </div>
      <slot name="tools" />
    </div>
    <slot />
    <details>
      <summary>The chart as text</summary>
      <ChartText :key="outline.id" :outline :state="at(outline.states, 0)" />
    </details>
    <StatelyTools :machine="chart" />
  </section>
</template>

<style scoped>
.panel {
  gap: 0.5rem;
}

.top {
  gap: 0.25rem 0.5rem;
}

.heading {
  flex: 1 1 15rem;
  gap: 0.25rem 0.75rem;
}

.key {
  font-size: 0.75rem;
}

.key > * {
  white-space: nowrap;
  margin-right: 0.3em;
  padding: 0.1em 0.5em;
  border-radius: 3px;
}

.key .now {
  background: var(--gold);
  color: var(--on-gold);
}

.key .taken {
  background: var(--taken-wash);
  color: var(--ink);
}

.key b {
  border-radius: 1em;
  background: var(--good);
  color: var(--panel);
}

.top :deep(select) {
  background: var(--panel);
}
</style>
