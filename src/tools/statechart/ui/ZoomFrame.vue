<!-- A window on a diagram. It scrolls as any element does, and zooms. -->
<script setup lang="ts">
import { computed, nextTick, onMounted, onUnmounted, ref, useTemplateRef, watch } from 'vue'
import type { Coordinates, Size } from '../diagram'
import { followIn, type Occasion } from './follow'
import { useGestures } from './use-gestures'

const { picture, isAskedFor } = defineProps<{
  picture: Size
  /** A press has just opened it, so the page may scroll to the current state. */
  isAskedFor: boolean
}>()

/** Of life size, at which a label is 13 px. */
const SCALES = { least: 0.2, readableOnPhone: 0.93, mostUnasked: 1.1, most: 3 }
const STEP = 1.4

const view = useTemplateRef('view')
const above = useTemplateRef('above')
const room = ref({ width: 0, height: Infinity })
const chosen = ref<number>()

const fitting = computed(() => {
  const { width, height } = picture
  return Math.min(room.value.width / width, room.value.height / height, SCALES.mostUnasked)
})
/** Beside the table it opens whole. A phone is too narrow for that to be read, so there it scrolls sideways. */
const scale = computed(() => {
  const isPhone = room.value.height === Infinity
  return chosen.value ?? Math.max(fitting.value, isPhone ? SCALES.readableOnPhone : 0)
})

/** The point on the screen that is given stays over the same part of the diagram. */
async function zoomBy(factor: number, about?: Coordinates): Promise<void> {
  if (!view.value) return
  const { left, top, width, height } = view.value.getBoundingClientRect()
  const [x, y] = about ? [about.x - left, about.y - top] : [width / 2, height / 2]
  const { scrollLeft, scrollTop } = view.value
  const before = scale.value
  chosen.value = Math.min(Math.max(before * factor, SCALES.least), SCALES.most)
  const growth = chosen.value / before
  await nextTick()
  view.value?.scrollTo((scrollLeft + x) * growth - x, (scrollTop + y) * growth - y)
  if (!about) follow()
}

/** Brings what matters now into view. */
function follow(occasion: Occasion = {}): void {
  if (view.value) followIn(view.value, above.value?.offsetHeight ?? 0, occasion)
}

/** The panel gives the frame a height only where the window has room for it beside the table. */
function measure(): void {
  if (!view.value) return
  const hasHeight = getComputedStyle(view.value).getPropertyValue('--framed') !== ''
  // The margin leaves room for a scroll bar, whose coming and going must not change the scale.
  room.value = {
    width: view.value.offsetWidth - 4,
    height: hasHeight ? view.value.offsetHeight - 4 : Infinity,
  }
}

const observer = new ResizeObserver(() => requestAnimationFrame(measure))
onMounted(async () => {
  measure()
  if (view.value) observer.observe(view.value)
  await nextTick()
  follow({ movesPage: isAskedFor })
})
onUnmounted(() => observer.disconnect())
watch([() => room.value.width, () => room.value.height, () => picture], () => follow(), {
  flush: 'post',
})
useGestures(view, zoomBy)
defineExpose({ follow })
</script>

<template>
  <div ref="above" class="above"><slot name="above" /></div>
  <div ref="view" class="view" :style="{ '--scale': scale }"><slot /></div>
  <div class="row tools">
    <slot name="tools" />
    <div class="zoom">
      <button class="button" aria-label="Zoom out" @click="zoomBy(1 / STEP)">−</button>
      <button class="button" aria-label="Zoom in" @click="zoomBy(STEP)">+</button>
      <button class="button" @click="chosen = fitting">Fit</button>
    </div>
    <slot name="files" />
  </div>
</template>

<style scoped>
.above {
  position: sticky;
  z-index: 1;
  top: 0;
}

.tools {
  gap: 0.25rem 0.5rem;
  font-size: 0.8125rem;
  margin-top: 0.375rem;
}

.zoom {
  display: flex;
  gap: 0.25rem;
  margin-left: auto;
}

/* On a phone it is as tall as the diagram, so a swipe up or down can only scroll the page. */
.view {
  contain: content;
  display: flex;
  flex: 1 1 auto;
  min-height: 0;
  overflow: auto;
  border-radius: 10px;
  background: var(--sunken);
  cursor: grab;
  touch-action: pan-x pan-y;
  -webkit-user-select: none;
  user-select: none;
}
</style>
