<!-- The selected state, guard or action: what it is for, and its source as it is written. -->
<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import type { Outline, StateOutline } from '../outline'
import type { Selected } from '../parts'
import type { Sources } from '../sources'
import { guardsIn } from '../words'

const { outline, sources } = defineProps<{ outline: Outline; sources: Sources }>()
const selected = defineModel<Selected>({ required: true })
const emit = defineEmits<{ close: [] }>()
const card = useTemplateRef('card')

/** Each guard and action that a state uses, once for each set of parameters. */
function usesOf({ path, entry, exit }: StateOutline): (Selected & { text: string })[] {
  const own = outline.transitions.filter(({ source }) => source === path)
  const words = [
    ...own.flatMap(({ definition: { guard } }) => (guard ? guardsIn(guard) : [])),
    ...entry,
    ...exit,
    ...own.flatMap(({ effects }) => effects),
  ]
  return [...new Map(words.map((word) => [word.kind + word.text, word])).values()].flatMap(
    ({ kind, name, text }) =>
      name && (kind === 'guard' || kind === 'action') ? { kind, name, text } : [],
  )
}

const details = computed(() => {
  const { kind, name } = selected.value
  if (kind !== 'state') return { title: name, uses: [], ...sources[kind][name] }
  const state = outline.states.find(({ path }) => path === name)
  return {
    title: state?.name,
    description: state?.description,
    excerpts: [sources.state[state?.path ?? '']].filter((one) => one !== undefined),
    uses: state ? usesOf(state) : [],
  }
})

function arrive(): void {
  card.value?.focus({ preventScroll: true })
  card.value?.scrollTo(0, 0)
}
onMounted(arrive)
watch(selected, arrive, { flush: 'post' })
</script>

<template>
  <section
    ref="card"
    class="details stack"
    :aria-label="`The ${selected.kind} ${details.title}`"
    tabindex="0"
  >
    <div class="row top">
      <h3>
        <span class="faint">{{ selected.kind }}</span> <code>{{ details.title }}</code>
      </h3>
      <button class="button" @click="emit('close')">Close</button>
    </div>
    <p v-if="details.description">{{ details.description }}</p>
    <div v-if="details.uses.length" class="row" role="group" aria-label="Its guards and actions">
      <button
        v-for="use in details.uses"
        :key="use.kind + use.text"
        class="button"
        @click="selected = use"
      >
        {{ use.kind === 'guard' ? `[${use.text}]` : use.text }}
      </button>
    </div>
    <figure v-for="{ file, line, code } in details.excerpts" :key="`${file}${line}`">
      <figcaption class="faint">{{ `${file}, line ${line}` }}</figcaption>
      <pre><code>{{ code }}</code></pre>
    </figure>
  </section>
</template>

<style scoped>
.details {
  position: sticky;
  bottom: 0.25rem;
  flex: none;
  gap: 0.5rem;
  max-height: 45dvh;
  margin-top: 0.25rem;
  padding: 0 0.75rem 0.75rem;
  overflow: auto;
  border: 1px solid var(--faint);
  border-radius: 12px;
  background: var(--panel);
  box-shadow: 0 -4px 20px #0003;
}

.top {
  position: sticky;
  top: 0;
  flex-wrap: nowrap;
  justify-content: space-between;
  padding-top: 0.375rem;
  background: var(--panel);
}

h3 {
  overflow-wrap: anywhere;
}

figcaption {
  font-size: 0.75rem;
}

pre {
  padding: 0.5rem;
  border-radius: 8px;
  background: var(--sunken);
  font-size: 0.8125rem;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
