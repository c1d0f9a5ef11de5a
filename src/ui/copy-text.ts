/** The way that works over plain http. It takes the focus, and gives it back. */
function copySelected(text: string): boolean {
  const focused = document.activeElement
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true })
  Object.assign(field.style, { position: 'fixed', top: 0, opacity: 0 })
  // Outside the topmost dialog, the field would be inert.
  const home = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  home.append(field)
  field.select()
  const isCopied = document.execCommand('copy')
  field.remove()
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true })
  return isCopied
}

/**
 * Copies text, over plain http too, and answers whether the browser allowed it. VueUse's
 * `useClipboard` cannot serve, since it reports a refusal as a copy.
 */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text)
    return true
  } catch {
    return copySelected(text)
  }
}
