// Measures what the rows about a page's look ask for.
import { view } from './patience'
import { isShown } from './view'
import { tidy } from './words'

/** What is out of place among the card table's two labels, as sentences. */
export function misplacedLabels() {
  const now = view()
  const controls = {
    'the bet field': now.field(),
    Start: now.button('Start'),
    Result: now.button('Result'),
  }
  return ['message', 'money'].flatMap((id) => {
    const label = now.part(id)
    if (!label) return `Nothing has data-testid="${id}"`
    if (id === 'message' && label.closest('dialog, [role$=dialog]')) return []
    // A page may hide its message while it has nothing to say.
    if (!isShown(label)) return tidy(label.textContent) ? `The ${id} label is hidden` : []
    const { top } = label.getBoundingClientRect()
    return Object.entries(controls)
      .filter(([, control]) => control && top < control.getBoundingClientRect().bottom - 1)
      .map(([name]) => `The ${id} label is not below ${name}`)
  })
}

/** Whether an element shows just this text, with or without that of its children. */
export function showsText(element, text) {
  const own = [...element.childNodes].map((node) =>
    node.nodeType === Node.TEXT_NODE ? node.data : '',
  )
  return [own.join(''), element.textContent].map(tidy).includes(text) && isShown(element)
}

/** The colour or picture that is seen behind an element. */
export function backgroundOf(element) {
  if (!element) return 'none'
  const { backgroundColor, backgroundImage } =
    element.ownerDocument.defaultView.getComputedStyle(element)
  const isClear = backgroundColor === 'rgba(0, 0, 0, 0)' && backgroundImage === 'none'
  if (isClear) return backgroundOf(element.parentElement)
  return backgroundImage === 'none' ? backgroundColor : `${backgroundColor} ${backgroundImage}`
}

/** The panel is the smallest element that holds the whole game. Labels and buttons are no subpanels. */
export function crapsBackgrounds() {
  const now = view()
  const holders = {
    'the dice': now.part('dice'),
    'the Point': now.part('point')?.parentElement,
    'the outcome': now.part('outcome')?.parentElement,
    Roll: now.button('Roll')?.parentElement,
    'New Game': now.button('New Game')?.parentElement,
  }
  const found = Object.entries(holders).filter(([, holder]) => holder)
  let panel = found[0]?.[1]
  while (found.some(([, holder]) => !panel.contains(holder))) panel = panel.parentElement
  return [['the panel', panel], ...found].map(([name, holder]) => [name, backgroundOf(holder)])
}
