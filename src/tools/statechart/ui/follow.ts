import type { Rectangle } from '../diagram'
import { boxToShow, scrollToShow } from '../framing'

/** The part of the window that no bar covers. Each bar declares its size as the page's `scroll-padding`. */
function uncovered(covered: number): Rectangle {
  const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(document.documentElement)
  const y = Math.max(covered, parseFloat(scrollPaddingTop) || 0)
  const height = innerHeight - y - (parseFloat(scrollPaddingBottom) || 0)
  return { x: 0, y, width: innerWidth, height }
}

/** What set off a change in a diagram. */
export interface Occasion {
  /** The reader's attention is on the diagram, so the page may scroll too. */
  movesPage?: boolean
  /** The type of the event that was pressed, which is the likeliest to be pressed again. */
  pressed?: string
}

/**
 * Scrolls a diagram's frame to what is in the spotlight, or else to the current state and a possible event.
 * If the page scrolls, it keeps them below the `covered` pixels at its top.
 */
export function followIn(
  frame: HTMLElement,
  covered: number,
  { movesPage, pressed = '' }: Occasion,
): void {
  const boxesOf = (selector: string): Rectangle[] =>
    [...frame.querySelectorAll(selector)].map((one) => one.getBoundingClientRect())
  const [[spotlight], [state]] = [boxesOf('.spotlight'), boxesOf('.current')]
  const [view, page] = [frame.getBoundingClientRect(), uncovered(covered)]
  const room = { width: view.width, height: Math.min(view.height, page.height) }
  const events = boxesOf('[data-event]:not([aria-disabled])')
  const again = boxesOf(`[data-event="${CSS.escape(pressed)}"]:not([aria-disabled])`)
  const box = spotlight ?? (state && boxToShow(state, events, room, again))
  if (!box) return

  const { scrollTop } = frame
  const { x, y } = scrollToShow(box, view)
  frame.scrollBy(x, y)
  if (!movesPage) return
  const top = box.y - (frame.scrollTop - scrollTop)
  if (top < page.y || top + box.height > page.y + page.height)
    scrollBy(0, scrollToShow({ x: 0, y: top, width: 0, height: box.height }, page).y)
}
