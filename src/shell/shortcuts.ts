import { preferences } from '../ui/preferences'
import { isBorrowed, startBet } from './bet-keys'

function isTyping(target: EventTarget | null): boolean {
  const fields = 'textarea, select, input:not([type=checkbox], [type=radio])'
  // From inside the chart editor's shadow root, a key's target is that root's host.
  return target instanceof Element && (target.matches(fields) || target.shadowRoot !== null)
}

/**
 * A Latin key counts as what it types, wherever it is, which suits Dvorak and AZERTY. A key of another
 * script counts by its place, and so does the digit row, which on AZERTY types digits only with Shift.
 */
function shortcutOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (code.startsWith('Digit') && !shiftKey && !/\d/.test(key)) return code.slice(-1)
  if (key === '؟') return '?'
  const isOtherScript = /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key)
  return (isOtherScript && code.startsWith('Key') ? code.slice(-1) : key).toLowerCase()
}

/**
 * Listens for the whole page. A held Enter presses once. A shortcut presses the control that
 * carries it in `data-key`, so it can do only what that control can.
 */
export function handleKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault()
  if (!preferences.shortcuts || event.ctrlKey || event.metaKey || event.altKey) return
  // A player who never chose the bet field means a letter as a shortcut, even if its control is off.
  const isLetterAfterBet = isBorrowed(event.target) && /^[\p{L}?]$/u.test(shortcutOf(event))
  if (isLetterAfterBet) event.preventDefault()
  if (event.repeat || (isTyping(event.target) && !isLetterAfterBet)) return
  if (document.querySelector('dialog[open], [aria-haspopup][aria-expanded=true]')) return
  const controls = document.querySelectorAll<HTMLElement>('[data-key]:enabled')
  const control = [...controls].find(({ dataset }) => dataset.key === shortcutOf(event))
  if (control) event.preventDefault()
  if (control instanceof HTMLInputElement && isTyping(control)) {
    control.focus()
    control.select()
  } else if (control) control.click()
  else if (/^\d$/.test(event.key)) startBet(event.key)
}
