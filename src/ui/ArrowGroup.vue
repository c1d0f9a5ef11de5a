<!-- Many controls as one stop for Tab. The arrow keys move among them, by where they are on the screen. -->
<script setup lang="ts">
import { onMounted, onUpdated, useTemplateRef } from 'vue'

defineProps<{ label: string }>()
const group = useTemplateRef('group')

const STEPS: Partial<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

let current: HTMLElement | undefined

function controls(): HTMLElement[] {
  return [...(group.value?.querySelectorAll<HTMLElement>('button:enabled, input:enabled') ?? [])]
}

function keepOneStop(): void {
  const all = controls()
  if (!current || !all.includes(current))
    current = all.find(({ dataset }) => 'first' in dataset) ?? all[0]
  for (const control of all) {
    const index = control === current ? '0' : '-1'
    if (control.getAttribute('tabindex') !== index) control.setAttribute('tabindex', index)
  }
}

function remember({ target }: FocusEvent): void {
  current = target as HTMLElement
  keepOneStop()
}

/** How far one span lies beyond another, or a negative figure if they overlap. */
const gap = (from: [number, number], to: [number, number]): number =>
  Math.max(to[0] - from[1], from[0] - to[1])

function step(event: KeyboardEvent): void {
  const [x, y] = STEPS[event.key] ?? []
  if (x === undefined || y === undefined || event.altKey) return
  event.preventDefault()
  const from = (event.target as Element).getBoundingClientRect()
  const distanceTo = (control: HTMLElement): number => {
    const to = control.getBoundingClientRect()
    const [across, down] = [
      gap([from.left, from.right], [to.left, to.right]),
      gap([from.top, from.bottom], [to.top, to.bottom]),
    ]
    const [ahead, aside] = x ? [across, down] : [down, across]
    const isThatWay = (to.x - from.x) * x + (to.y - from.y) * y > 0 && ahead > -2
    const offCentre = Math.abs(x ? to.y - from.y : to.x - from.x)
    return isThatWay ? ahead + 20 * Math.max(aside + 2, 0) + offCentre / 100 : Infinity
  }
  const [nearest] = controls()
    .map((control) => ({ control, distance: distanceTo(control) }))
    .sort((a, b) => a.distance - b.distance)
  if (nearest && nearest.distance < Infinity) nearest.control.focus()
}

onMounted(keepOneStop)
onUpdated(keepOneStop)
</script>

<template>
  <div ref="group" role="toolbar" :aria-label="label" @focusin="remember" @keydown="step">
    <slot />
  </div>
</template>
