<!-- An edited chart's rules, as the explorer found them: each situation, each move there, and what it does. -->
<script setup lang="ts">
import type { Result } from '../../core/result'
import '../../ui/data.css'
import type { Section } from '../rule-table'
import { conditionText, resultText } from '../rule-words'

defineProps<{ rules: Result<Section[]> }>()
const namesIn = ({ states }: Section): string[] => states.map(({ name }) => name)
</script>

<template>
  <p v-if="!rules.ok">
    {{
      `This chart’s rules cannot be worked out. ${rules.problem} Press Statechart to read them there.`
    }}
  </p>
  <template v-else>
    <p>
      These rules were found by playing the edited chart. Where two rows fit, the first applies. The
      words in italics are the chart’s own descriptions, which nothing checks.
    </p>
    <table class="data words rules">
      <caption class="sr-only">
        The rules of this chart
      </caption>
      <thead>
        <tr>
          <th scope="col">Move, and when</th>
          <th scope="col">Outcome</th>
        </tr>
      </thead>
      <tbody v-for="section in rules.value" :key="String(namesIn(section))">
        <tr>
          <th colspan="2" scope="rowgroup">
            <p v-for="{ name, description } in section.states" :key="name">
              <b>{{ `In “${name}”` }}</b> <i>{{ description }}</i>
            </p>
          </th>
        </tr>
        <tr v-for="({ move, when, results, descriptions }, index) in section.rules" :key="index">
          <th scope="row">
            <b>{{ move }}</b>
            <p v-for="one in when" :key="one.fact">{{ conditionText(one) }}</p>
          </th>
          <td>
            <p v-for="(result, place) in results" :key="place">
              {{ `${place ? 'Or: ' : ''}${resultText(result, namesIn(section))}` }}
            </p>
            <i v-if="descriptions.length">{{ descriptions.join(' ') }}</i>
          </td>
        </tr>
        <tr v-if="!section.rules.length">
          <td colspan="2">No move does anything here.</td>
        </tr>
      </tbody>
    </table>
  </template>
</template>

<style scoped>
.rules {
  width: 100%;
  table-layout: fixed;
  font-size: 0.875rem;
}

.rules :is(th, td) {
  font-weight: normal;
  text-align: left;
  vertical-align: top;
  white-space: normal;
  overflow-wrap: anywhere;
}

thead th:first-child {
  width: 42%;
}

.rules [scope='rowgroup'] {
  padding: 0.5rem;
  background: var(--sunken);
}

i {
  color: var(--faint);
}

td i {
  display: block;
  font-size: 0.75rem;
}
</style>
