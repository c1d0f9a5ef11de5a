<!-- Why a step happened: its microsteps, each with what XState did. Choosing a line lights it on the diagram. -->
<script setup lang="ts">
import { computed, useId } from 'vue'
import type { Microstep, Operation } from '../explanation'
import { operationWords } from '../operation-words'
import type { Outline } from '../outline'

const { outline, microsteps, changesOf } = defineProps<{
  outline: Outline
  microsteps: readonly Microstep[]
  /** What differs between two contexts, without anything that is hidden. */
  changesOf: (before: object, after: object) => string[]
}>()
const chosen = defineModel<Operation>()
const id = useId()

const isTaken = (one: Operation): boolean => one.kind === 'attempt' && one.isTaken

const sections = computed(() => {
  let count = 0
  return microsteps.map(({ event, operations }) => ({
    title: operations.some(isTaken) ? `Microstep ${++count}:` : 'Nothing taken for',
    event,
    lines: operations.map((operation) => ({
      operation,
      ...operationWords(outline, operation, changesOf),
    })),
  }))
})
/** The list is one tab stop, and the arrow keys move within it. */
const tabStop = computed(() => chosen.value ?? microsteps[0]?.operations[0])

function move({ key, target, currentTarget }: KeyboardEvent): void {
  const buttons = [...(currentTarget as Element).querySelectorAll('button')]
  const next =
    buttons[buttons.indexOf(target as HTMLButtonElement) + (key === 'ArrowDown' ? 1 : -1)]
  next?.focus()
  next?.click()
}
</script>

<template>
  <div
    class="explanation"
    role="group"
    aria-label="Why did that happen?"
    @keydown.up.down.prevent.stop="move"
  >
    <p class="hint faint">Choose a line to light it on the diagram.</p>
    <template v-for="({ title, event, lines }, index) in sections" :key="index">
      <p :id="`${id}-${index}`" class="title">
        <span>{{ `${title} ` }}</span><b>{{ event }}</b>
      </p>
      <ol :aria-labelledby="`${id}-${index}`">
        <li v-for="({ operation, verb, name, answer, notes }, place) in lines" :key="place">
          <button
            :class="[operation.kind, { taken: isTaken(operation) }]"
            :aria-current="operation === chosen"
            :tabindex="operation === tabStop ? 0 : -1"
            @click="chosen = operation === chosen ? undefined : operation"
          >
            <span class="verb faint">{{ verb }}</span>
            <span>
              <b>{{ name }}</b>
              <span v-if="answer" class="answer" :class="answer">{{ answer }}</span>
              <span v-for="(note, row) in notes" :key="row" class="note faint">{{
                `${note} `
              }}</span>
            </span>
          </button>
        </li>
      </ol>
    </template>
  </div>
</template>

<style scoped>
.explanation {
  padding-bottom: 0.375rem;
  background: var(--panel);
  font-size: 0.8125rem;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.hint,
.title {
  padding: 0.25rem 0.4rem;
  font-size: 0.75rem;
}

.title {
  background: var(--sunken);
}

ol {
  padding: 0;
  list-style: none;
}

button {
  display: grid;
  grid-template-columns: 3.125rem minmax(0, 1fr);
  align-content: center;
  align-items: baseline;
  width: 100%;
  min-height: 1.5rem;
  padding: 0.1875rem 0.25rem;
  border-left: 3px solid var(--panel);
  outline-offset: -3px;
  text-align: left;
}

@media (pointer: coarse) {
  button {
    min-height: var(--target);
  }
}

@media (hover: hover) {
  button:hover {
    background: var(--sunken);
  }
}

button.taken {
  border-color: var(--taken);
}

button[aria-current='true'] {
  border-radius: 6px;
  background: var(--sunken);
  box-shadow: inset 0 0 0 2px var(--focus);
}

@media (forced-colors: active) {
  button[aria-current='true'] {
    text-decoration: underline;
  }
}

b {
  font-weight: 600;
}

.verb,
.note {
  font-size: 0.75rem;
}

.note {
  display: block;
}

.answer {
  font-weight: 700;
  white-space: nowrap;
}

.true {
  color: var(--good);
}

.false {
  color: var(--bad);
}
</style>
