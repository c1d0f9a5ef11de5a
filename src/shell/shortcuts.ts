import { preferences } from '../ui/preferences'
import { chooseField, endBet, isBorrowed, takeCharacter } from './bet-keys'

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

/** Whether a key puts a character into a field. AltGr and a Mac's Option key type symbols, such as € and –. */
function typesCharacter(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey } = event
  if (metaKey || !/^(.|Dead)$/u.test(key)) return false
  if (event.getModifierState('AltGraph')) return true
  return !ctrlKey && !(altKey && /^[\p{L}\d]$/u.test(key))
}

/** The controls on show that have a key as their shortcut, whether they are on or off. */
function controlsFor(event: KeyboardEvent): HTMLElement[] {
  if (event.ctrlKey || event.metaKey || event.altKey) return []
  const controls = document.querySelectorAll<HTMLElement>('[data-key]')
  return [...controls].filter(({ dataset }) => dataset.key === shortcutOf(event))
}

/**
 * Listens for the whole page. A held Enter presses once. A shortcut presses the control that carries it
 * in `data-key`, unless that is disabled or has `data-key-off`. Any other character goes to the bet.
 */
export function handleKey(event: KeyboardEvent): void {
  const { key, repeat, target } = event
  if (key === 'Enter' && repeat) event.preventDefault()
  if (key === 'Enter' && !event.isComposing) endBet()
  if (!preferences.shortcuts || (isTyping(target) && !isBorrowed(target))) return
  if (document.querySelector('dialog[open], [aria-haspopup][aria-expanded=true]')) return

  const controls = controlsFor(event)
  const control = controls.find((one) => one.matches(':enabled:not([data-key-off])'))
  // A letter is a shortcut even while its control is off, but a digit is then part of a bet.
  if (control ?? (controls.length > 0 && !/\d/.test(shortcutOf(event)))) {
    event.preventDefault()
    endBet()
    if (repeat) return
    if (control instanceof HTMLInputElement && isTyping(control)) chooseField(control)
    else control?.click()
    return
  }
  // Outside the field, Space presses a button or scrolls, and a key that is still held was meant for something else.
  if (typesCharacter(event) && (isBorrowed(target) || (key !== ' ' && !repeat))) takeCharacter()
}
