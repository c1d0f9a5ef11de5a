// Reads a solution's page through the hooks in docs/marking.md, and through nothing else.
import { queryAllByRole } from '@testing-library/dom'
import { computeAccessibleName } from 'dom-accessibility-api'
import { FACE_DOWN, isFace } from './card-rules'
import { firstAmount, tidy } from './words'

/** What a screen reader would call an element. */
export const nameOf = (element) => tidy(computeAccessibleName(element))

/** Matches a name in any case, and with any arrow or sign drawn beside it. */
export const named = (name) => new RegExp(`^\\W*${name}\\W*$`, 'i')

const isNamed = (name) => (element) => named(name).test(nameOf(element))

/** Whether an element is drawn. An empty label still is. */
export const isShown = (element) =>
  element.checkVisibility({ visibilityProperty: true, contentVisibilityAuto: true })

const isPerceived = (element) => isShown(element) && !element.closest('[aria-hidden=true]')

// Testing Library's own test for hidden elements asks for every ancestor's style, which is slow.
const byRole = (root, role) =>
  root ? queryAllByRole(root, role, { hidden: true }).filter(isPerceived) : []

/** Whether an element has its back to the viewer, through its own turn and those of the 3D boxes around it. */
function facesAway(element, styleOf) {
  let turn = new DOMMatrix()
  for (let one = element; ; one = one.parentElement) {
    turn = new DOMMatrix(styleOf(one).transform).multiply(turn)
    if (!one.parentElement || styleOf(one.parentElement).transformStyle !== 'preserve-3d')
      return turn.m33 < 0
  }
}

/** Whether an image is on the hidden side of a card that turns over, within `root`. */
function isTurnedAway(image, root) {
  const styleOf = (element) => root.ownerDocument.defaultView.getComputedStyle(element)
  for (let one = image; one !== root; one = one.parentElement)
    if (styleOf(one).backfaceVisibility === 'hidden' && facesAway(one, styleOf)) return true
  return false
}

const imagesIn = (root) =>
  byRole(root, 'img')
    .filter((image) => !isTurnedAway(image, root))
    .map(nameOf)
    .map((name) => name.charAt(0).toUpperCase() + name.slice(1).toLowerCase())

/** Finding a control by its name is slow, so each page's are remembered for as long as they show. */
const remembered = new WeakMap()

function remember(body, key, find) {
  if (!remembered.has(body)) remembered.set(body, {})
  const known = remembered.get(body)
  if (!known[key]?.isConnected || !isPerceived(known[key])) known[key] = find()
  return known[key]
}

/** A wrong label costs its own row, so a page's only text field is taken for the bet. */
function betField(body) {
  const fields = ['textbox', 'spinbutton', 'combobox'].flatMap((role) => byRole(body, role))
  const typed = fields.filter((field) => field.matches('input, textarea'))
  const labelled = [...body.querySelectorAll('input, textarea')].find(
    (field) => isShown(field) && /^bet: ?\$/i.test(nameOf(field)),
  )
  return labelled ?? (typed.length === 1 ? typed[0] : undefined)
}

/** The open dialog that only tells the player something, with its one button. */
function noticeIn(body) {
  for (const dialog of body.querySelectorAll('dialog[open], [role=dialog], [role=alertdialog]')) {
    const [button, ...others] = isShown(dialog) ? byRole(dialog, 'button') : []
    if (!button || others.length) continue
    const lines = dialog.innerText.split('\n').map(tidy).join(' ')
    const at = lines.lastIndexOf(tidy(button.innerText))
    const text =
      at < 0 ? lines : lines.slice(0, at) + lines.slice(at + tidy(button.innerText).length)
    return { dialog, button, text: tidy(text) }
  }
}

/** A page as it is at this moment. */
export function viewOf({ body }) {
  const part = (id) => {
    const all = [...body.querySelectorAll(`[data-testid="${id}"]`)]
    return all.find(isShown) ?? all[0]
  }
  const textOf = (element) => (isShown(element) ? tidy(element.value ?? element.innerText) : '')
  const view = {
    body,
    part,
    /** A label's text, or undefined if there is no such label. */
    label: (id) => part(id) && textOf(part(id)),
    money: () => firstAmount(view.label('money') ?? ''),
    buttons: () => byRole(body, 'button'),
    button: (name) => remember(body, name, () => view.buttons().find(isNamed(name))),
    stateOf(name) {
      const button = view.button(name)
      return !button ? 'missing' : button.matches(':disabled') ? 'disabled' : 'enabled'
    },
    field: () => remember(body, 'the bet field', () => betField(body)),
    /** The bet field, if it can be typed in now. */
    openField: () => (view.field()?.matches(':disabled, [readonly]') ? undefined : view.field()),
    dialog: () => noticeIn(body),
    hand: (owner) =>
      imagesIn(part(`${owner}-cards`)).filter((name) => name === FACE_DOWN || isFace(name)),
    faces: (owner) => view.hand(owner).filter(isFace),
    imagesIn,
    images: () => imagesIn(body),
    dice: () =>
      imagesIn(part('dice'))
        .flatMap((name) => /^Die showing (\d+)$/.exec(name)?.[1] ?? [])
        .map(Number),
    byRole: (role) => byRole(body, role),
    /** A menu or its item. Whether they have the right roles is row G7's business alone. */
    menuEntry: (name) => [...byRole(body, 'menuitem'), ...view.buttons()].find(isNamed(name)),
  }
  return view
}
