const DOUBLE_TAP = { ms: 500, pixels: 30 }

let isTouch = false
let last: MouseEvent | undefined
let lastControl: Element | null = null

/** A mouse's double click is counted by the system, but not every phone counts taps. */
function isSecondTap(event: MouseEvent, first: MouseEvent): boolean {
  const isSoon = event.timeStamp - first.timeStamp < DOUBLE_TAP.ms
  const isNear = Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE_TAP.pixels
  return event.detail > 1 || (isTouch && isSoon && isNear)
}

function check(event: MouseEvent): void {
  // A key's click has no count.
  if (event.detail === 0) return
  if (
    last &&
    lastControl &&
    isSecondTap(event, last) &&
    !lastControl.contains(document.elementFromPoint(last.x, last.y))
  ) {
    event.preventDefault()
    event.stopPropagation()
  } else if (event.type === 'click' && event.target instanceof Element) {
    last = event
    lastControl = event.target.closest('button, a')
  }
}

/** Drops the second half of a double tap if the first took its control away, or covered it. */
export function ignoreStrayTaps(): void {
  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType !== 'mouse'), true)
  // Stopping `mousedown` keeps a field underneath from taking the focus.
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, check, true)
}
