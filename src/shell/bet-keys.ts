/** For this long after a round's last press, a digit may still be meant for the round. */
const LATE_MS = 1200

let lastInRound = -Infinity
let held: { digit: string; time: number } | undefined
let borrowed: HTMLInputElement | undefined

/** Hears every click, a shortcut's included, before it has any effect. */
export function notePress({ target }: Event): void {
  if (document.querySelector('#bet:disabled')) lastInRound = performance.now()
  held = undefined
  if (target === borrowed) borrowed = undefined
  // After a shortcut the next digit starts another bet, and is not added to this one.
  borrowed?.select()
}

/** Whether this is the bet field, and only a digit took the focus there. */
export function isBorrowed(target: EventTarget | null): boolean {
  return target === borrowed
}

/** A dialog hands the focus back when it closes, which is no choice of the player's either. */
function giveBack({ target }: FocusEvent): void {
  if (target !== borrowed && !(target as Element).closest('dialog')) borrowed = undefined
}

/**
 * A digit that presses nothing starts a new bet, and goes on to be typed there. One that comes just too
 * late for its button is held back, and counts only if another digit follows it.
 */
export function startBet(digit: string): void {
  const field = document.querySelector<HTMLInputElement>('#bet:enabled')
  if (!field || field === document.activeElement) return
  const time = performance.now()
  const first = held && time - held.time < LATE_MS ? held.digit : ''
  const isLate = time - lastInRound < LATE_MS && document.querySelector(`[data-key="${digit}"]`)
  held = isLate && !first ? { digit, time } : undefined
  if (held) return
  field.focus()
  field.select()
  if (first) field.setRangeText(first, 0, field.value.length, 'end')
  borrowed = field
  addEventListener('focusin', giveBack)
}
