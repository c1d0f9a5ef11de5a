const DOUBLE_TAP = { ms: 500, pixels: 40 }

/** A dialog counts as a control, since a press on its backdrop can close it. */
const CONTROLS = 'button, [role=button], a, label, summary, dialog'

/** Where a pointer came down, where it acted, and what was there before the page answered. */
interface Press {
  down: PointerEvent
  at: MouseEvent
  control: Element | null
}

let down: PointerEvent | undefined
let last: Press | undefined
/** When the last press was first drawn. On a slow phone, that is when the player can know of it. */
let answered = 0

function remember(down: PointerEvent, at: MouseEvent): void {
  last = { down, at, control: at.target instanceof Element ? at.target.closest(CONTROLS) : null }
  answered = performance.now()
  requestAnimationFrame(() => (answered = performance.now()))
}

/** A mouse's double click is counted by the system, but not every phone counts taps. */
function isSecondTap(event: MouseEvent, down: PointerEvent, first: PointerEvent): boolean {
  const isSoon = down.timeStamp - answered < DOUBLE_TAP.ms
  const isNear = Math.hypot(down.x - first.x, down.y - first.y) < DOUBLE_TAP.pixels
  return down !== first && (event.detail > 1 || (down.pointerType !== 'mouse' && isSoon && isNear))
}

function takesAnother({ at, control }: Press): boolean {
  if (control?.hasAttribute('data-once')) return false
  return (document.elementFromPoint(at.x, at.y)?.closest(CONTROLS) ?? null) === control
}

function check(event: MouseEvent): void {
  // A key's click has no count.
  if (event.detail === 0 || !down) return
  if (last && isSecondTap(event, down, last.down) && !takesAnother(last)) {
    event.preventDefault()
    event.stopPropagation()
  } else if (event.type === 'click') remember(down, event)
}

/**
 * Drops the second half of a double tap if the first took its control away or covered it, or if
 * that control has `data-once`.
 */
export function ignoreStrayTaps(): void {
  addEventListener('pointerdown', (event) => (down = event), true)
  // Stopping `mousedown` keeps a field underneath from taking the focus.
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, check, true)
}
