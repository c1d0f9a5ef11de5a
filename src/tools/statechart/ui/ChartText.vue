<!-- The diagram's text equivalent for one state: its description, its transitions and its children. -->
<script setup lang="ts">
import { childrenOf, type Outline, type StateOutline, type TransitionOutline } from '../outline'

const { outline, state } = defineProps<{ outline: Outline; state: StateOutline }>()

const transitions = outline.transitions.filter(({ source }) => source === state.path)
const children = childrenOf(outline, state)
const traits = [
  state.isInitial && 'initial',
  !['atomic', 'compound'].includes(state.type) && state.type,
  ...state.invokes.map((actor) => `invokes ${actor}`),
].filter(Boolean)

function effectOf({ guard, isFallback, reenters, targets, effects }: TransitionOutline): string {
  const condition = guard ? `, if ${guard}` : isFallback ? ', otherwise' : ''
  const names = targets.map((path) => path.split('.').at(-1))
  const doing = effects.length ? `, doing ${effects.map(({ text }) => text).join(', ')}` : ''
  const going = names.length ? `to ${names.join(' and ')}` : 'stays'
  return `${condition}: ${going}${reenters ? ' (reenter)' : ''}${doing}.`
}
</script>

<template>
  <p>
    <b>{{ state.name }}</b><span
      >{{ traits.length ? ` (${traits.join(', ')})` : '' }}: {{ state.description }}</span
    >
  </p>
  <ul v-if="transitions.length || children.length">
    <li v-for="(transition, index) in transitions" :key="index">
      <code>{{ transition.event }}</code><span>{{ effectOf(transition) }}</span>
      <span class="faint">{{ transition.description }}</span>
    </li>
    <li v-for="child in children" :key="child.path" class="state">
      <ChartText :outline :state="child" />
    </li>
  </ul>
</template>

<style scoped>
ul {
  padding-left: 1rem;
  overflow-wrap: anywhere;
}

.state {
  margin-top: 0.5rem;
  list-style: none;
}
</style>
