<!-- A window on a large picture, moved by dragging, pinching, buttons or the arrow keys. -->
<script setup lang="ts">
import Panzoom, { type PanzoomObject } from '@panzoom/panzoom'
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue'

const STILL = { animate: false }
const NUDGES: Record<string, [number, number]> = {
  ArrowLeft: [40, 0],
  ArrowRight: [-40, 0],
  ArrowUp: [0, 40],
  ArrowDown: [0, -40],
}

const picture = useTemplateRef('picture')
let view: PanzoomObject | undefined

onMounted(() => {
  if (!picture.value) return
  // Until it is zoomed, a finger moving up or down scrolls the page as usual.
  view = Panzoom(picture.value, {
    canvas: true,
    minScale: 1,
    maxScale: 5,
    step: 0.5,
    touchAction: 'pan-y',
    cursor: 'grab',
  })
  picture.value.addEventListener('panzoomzoom', followZoom)
  picture.value.addEventListener('panzoomreset', followZoom)
})
onBeforeUnmount(() => view?.destroy())

function followZoom(): void {
  view?.setOptions({ touchAction: view.getScale() > 1 ? 'none' : 'pan-y' })
}

function nudge(event: KeyboardEvent): void {
  const move = NUDGES[event.key]
  if (!move) return
  event.preventDefault()
  view?.pan(...move, { relative: true })
}
</script>

<template>
  <div class="row">
    <div class="heading"><slot name="heading" /></div>
    <div class="zoom">
      <button class="button" aria-label="Zoom out" @click="view?.zoomOut(STILL)">−</button>
      <button class="button" aria-label="Zoom in" @click="view?.zoomIn(STILL)">+</button>
      <button class="button" @click="view?.reset(STILL)">Fit</button>
    </div>
  </div>
  <div
    class="window"
    role="group"
    aria-label="Diagram; the arrow keys move it"
    tabindex="0"
    @keydown="nudge"
    @wheel.ctrl="view?.zoomWithWheel($event)"
  >
    <div ref="picture"><slot /></div>
  </div>
</template>

<style scoped>
.heading {
  flex: 1 1 9rem;
}

.zoom {
  display: flex;
  gap: 0.25rem;
}

.window {
  contain: content;
  border-radius: 10px;
  background: var(--sunken);
}
</style>
