import { onMounted, type ShallowRef } from 'vue'
import type { Coordinates } from '../diagram'

/** A mouse that has moved less than this many pixels is clicking, not dragging. */
const SLACK = 5

function spanOf({
  touches: [a, b],
}: TouchEvent): { length: number; middle: Coordinates } | undefined {
  if (!a || !b) return
  const middle = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 }
  return { length: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), middle }
}

/** Adds what a scrolling element lacks: a mouse drags it, and a pinch or Ctrl with the wheel zooms it. */
export function useGestures(
  view: Readonly<ShallowRef<HTMLElement | null>>,
  zoomBy: (factor: number, about: Coordinates) => void,
): void {
  let dragged = 0
  let span: ReturnType<typeof spanOf>

  function pinch(event: TouchEvent): void {
    const now = spanOf(event)
    if (!now) return
    if (event.cancelable) event.preventDefault()
    if (span?.length) zoomBy(now.length / span.length, now.middle)
    span = now
  }

  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey) return
    event.preventDefault()
    zoomBy(1.01 ** -Math.max(-30, Math.min(event.deltaY, 30)), {
      x: event.clientX,
      y: event.clientY,
    })
  }

  function drag({ pointerType, buttons, movementX, movementY }: PointerEvent): void {
    if (pointerType !== 'mouse' || buttons !== 1) return
    dragged += Math.hypot(movementX, movementY)
    if (dragged > SLACK) view.value?.scrollBy(-movementX, -movementY)
  }

  onMounted(() => {
    const element = view.value
    element?.addEventListener('touchstart', (event) => (span = spanOf(event)), { passive: true })
    element?.addEventListener('touchmove', pinch, { passive: false })
    element?.addEventListener('wheel', wheel, { passive: false })
    element?.addEventListener('pointerdown', () => (dragged = 0))
    element?.addEventListener('pointermove', drag)
    element?.addEventListener(
      'click',
      (event) => event.detail && dragged > SLACK && event.stopPropagation(),
      true,
    )
  })
}
