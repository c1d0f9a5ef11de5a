<!-- Saves the diagram on show as a file, for a report or a slide. -->
<script setup lang="ts">
import { ref } from 'vue'
import { download } from '../../../ui/download'
import type { Diagram } from '../diagram'
import type { Outline } from '../outline'
import { pictureOf } from '../picture'
import { toPng, toSvg } from './picture-files'

const { outline, diagram } = defineProps<{ outline: Outline; diagram: Diagram }>()
const hasFailed = ref(false)

const FORMATS = {
  SVG: { type: 'image/svg+xml', make: toSvg },
  PNG: { type: 'image/png', make: toPng },
}

async function save(format: keyof typeof FORMATS): Promise<void> {
  const { type, make } = FORMATS[format]
  const contents = await make(pictureOf(outline, diagram))
  hasFailed.value = !contents
  if (contents) download(`${outline.id}-statechart.${format.toLowerCase()}`, contents, type)
}
</script>

<template>
  <div class="formats">
    <button
      v-for="(_, format) in FORMATS"
      :key="format"
      class="button"
      :aria-label="`Save as ${format}`"
      :title="`Save as ${format}`"
      @click="save(format)"
    >
      <svg viewBox="0 0 12 12" aria-hidden="true"><path d="M6 1v7M3 5l3 3 3-3M1 11h10" /></svg>
      <span>{{ format }}</span>
    </button>
  </div>
  <p v-if="hasFailed" class="bad" role="alert">
    This browser could not make so large a PNG. Save it as SVG instead.
  </p>
</template>

<style scoped>
.formats {
  display: flex;
  gap: 0.25rem;
}

.button {
  display: flex;
  align-items: center;
  gap: 0.25rem;
  padding-inline: 0.5rem;
  font-size: 0.8125rem;
}

svg {
  width: 0.75rem;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.5;
}
</style>
