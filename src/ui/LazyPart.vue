<!-- Loads something on demand for its slot, and says why if that fails. -->
<script setup lang="ts" generic="Part">
import { inject, ref, shallowRef } from 'vue'
import { ADVICE, causeOfFailure, RELOAD } from './load-failure'

const { load } = defineProps<{ name: string; load: () => Promise<Part> }>()
defineSlots<{ default(props: { part: Part }): unknown }>()

const loaded = shallowRef<{ part: Part }>()
const failures = ref(0)
const cause = ref<keyof typeof ADVICE>('unknown')
const reload = inject(RELOAD)

async function attempt(): Promise<void> {
  try {
    loaded.value = { part: await load() }
  } catch (error) {
    console.warn(error)
    cause.value = await causeOfFailure(error)
    failures.value += 1
  }
}

void attempt()
</script>

<template>
  <slot v-if="loaded" :part="loaded.part" />
  <div v-else-if="failures" class="panel">
    <p :key="failures" role="alert">{{ name }} could not be loaded. {{ ADVICE[cause] }}</p>
    <div class="row">
      <button v-if="cause !== 'new-version'" class="button primary" @click="attempt">
        Try again
      </button>
      <!-- Some browsers remember a failed import until the page is reloaded. -->
      <button v-if="failures > 1 || cause !== 'connection'" class="button" @click="reload">
        Reload the page
      </button>
    </div>
  </div>
  <p v-else class="loading faint">Loading…</p>
</template>

<style scoped>
.loading {
  padding: 1rem;
  animation: wait 0.4s step-end;
  text-align: center;
}

@keyframes wait {
  from {
    visibility: hidden;
  }
}
</style>
