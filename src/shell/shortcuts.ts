import { preferences } from '../ui/preferences'

function isTyping(target: EventTarget | null): boolean {
  const fields = 'textarea, select, input:not([type=checkbox], [type=radio])'
  return target instanceof Element && target.matches(fields)
}

/**
 * Listens for the whole page. A held Enter presses once. A shortcut presses the control that
 * carries it in `data-key`, so it can do only what that control can.
 */
export function handleKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault()
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
  if (!preferences.shortcuts || isTyping(event.target)) return
  if (document.querySelector('dialog[open], [aria-haspopup][aria-expanded=true]')) return
  const controls = document.querySelectorAll<HTMLElement>('[data-key]:enabled')
  const control = [...controls].find(({ dataset }) => dataset.key === event.key.toLowerCase())
  if (!control) return
  event.preventDefault()
  if (isTyping(control)) (control as HTMLInputElement).select()
  else control.click()
}
