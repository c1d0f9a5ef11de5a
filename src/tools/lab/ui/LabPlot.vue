<!-- One uPlot chart, which follows its box's width and the colour scheme. -->
<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { PADDING } from './axes'
import type { Plot } from './plots'
import uPlot from './uplot'

const { plot } = defineProps<{ plot: Plot; caption: string }>()
const box = useTemplateRef('box')

function draw(element: HTMLElement): uPlot {
  const style = getComputedStyle(element)
  const palette = {
    accent: style.getPropertyValue('--accent'),
    text: style.getPropertyValue('--faint'),
    grid: style.getPropertyValue('--line'),
  }
  const options = {
    ...plot.options(palette),
    width: element.clientWidth,
    padding: PADDING,
    legend: { show: false },
    cursor: { show: false },
  }
  return new uPlot(options, plot.data, element)
}

watchPostEffect((onCleanup) => {
  const element = box.value
  if (!element) return
  let chart = draw(element)
  const redraw = (): void => {
    chart.destroy()
    chart = draw(element)
  }
  const scheme = matchMedia('(prefers-color-scheme: dark)')
  const size = new ResizeObserver(() => {
    if (element.clientWidth !== chart.width)
      chart.setSize({ width: element.clientWidth, height: chart.height })
  })
  scheme.addEventListener('change', redraw)
  size.observe(element)
  onCleanup(() => {
    scheme.removeEventListener('change', redraw)
    size.disconnect()
    chart.destroy()
  })
})
</script>

<template>
  <figure>
    <figcaption class="faint">{{ caption }}</figcaption>
    <div ref="box" role="img" aria-label="A plot. Its figures are in the tables that follow." />
  </figure>
</template>

<style scoped>
div {
  overflow: hidden;
  background: var(--panel);
  forced-color-adjust: none;
}
</style>
