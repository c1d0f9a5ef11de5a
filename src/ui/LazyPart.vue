<!-- Loads something on demand for its slot, and offers a retry if that fails. -->
<script setup lang="ts" generic="Part">
import { ref, shallowRef } from 'vue'

const { load } = defineProps<{ name: string; load: () => Promise<Part> }>()
defineSlots<{ default(props: { part: Part }): unknown }>()

const loaded = shallowRef<{ part: Part }>()
const failures = ref(0)

async function attempt(): Promise<void> {
  try {
    loaded.value = { part: await load() }
  } catch (error) {
    console.warn(error)
    failures.value += 1
  }
}

function reload(): void {
  location.reload()
}

void attempt()
</script>

<template>
  <slot v-if="loaded" :part="loaded.part" />
  <div v-else-if="failures" class="panel">
    <p :key="failures" role="alert">
      {{ name }} could not be loaded. Check your connection, and try again.
    </p>
    <div class="row">
      <button class="button primary" @click="attempt">Try again</button>
      <!-- Some browsers remember a failed import until the page is reloaded. -->
      <button v-if="failures > 1" class="button" @click="reload">Reload the page</button>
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
