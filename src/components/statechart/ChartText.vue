<!-- The diagram's text equivalent: every state and transition, with its description. -->
<script setup lang="ts">
import { ANY_STATE, type Outline } from '../../charts/outline'

const { outline } = defineProps<{ outline: Outline }>()

const states = [...outline.states, { name: ANY_STATE, description: '' }]
  .map((state) => ({
    ...state,
    transitions: outline.transitions.filter(({ source }) => source === state.name),
  }))
  .filter(({ name, transitions }) => name !== ANY_STATE || transitions.length)
</script>

<template>
  <details>
    <summary>The chart as text</summary>
    <div class="stack">
      <p>{{ outline.description }}</p>
      <div v-for="state in states" :key="state.name">
        <p>
          <b>{{ state.name }}</b>: {{ state.description }}
        </p>
        <ul>
          <li
            v-for="(
              { event, guard, isFallback, description, target, actions }, index
            ) in state.transitions"
            :key="index"
          >
            <code>{{ event }}</code>{{ isFallback ? ', otherwise' : ''
            }}<template v-if="guard"
              >, if <code>{{ guard }}</code></template
            >: {{ target ? `to ${target}` : 'stays'
            }}{{ actions.length ? `, doing ${actions.join(', ')}` : '' }}.
            <span class="faint">{{ description }}</span>
          </li>
        </ul>
      </div>
    </div>
  </details>
</template>
