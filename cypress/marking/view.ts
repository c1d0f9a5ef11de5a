// Reads a solution's page through the hooks in docs/marking.md, and through nothing else.
import { queryAllByRole } from '@testing-library/dom'
import { computeAccessibleName } from 'dom-accessibility-api'

/** Text with its spaces evened out. */
export const tidy = (text) => text.replace(/\s+/g, ' ').trim()

/** What a screen reader would call an element. */
export const nameOf = (element) => tidy(computeAccessibleName(element))

const isNamed = (name) => (element) =>
  nameOf(element)
    .replace(/^\W+|\W+$/g, '')
    .toLowerCase() === name.toLowerCase()

/** Whether an element is drawn. An empty label still is. */
export const isShown = (element) =>
  element.checkVisibility({ visibilityProperty: true, contentVisibilityAuto: true })

// Testing Library's own test for hidden elements asks for every ancestor's style, which is slow.
const byRole = (root, role) =>
  root
    ? queryAllByRole(root, role, { hidden: true }).filter(
        (element) => isShown(element) && !element.closest('[aria-hidden=true]'),
      )
    : []

const RANKS = 'Ace 2 3 4 5 6 7 8 9 10 Jack Queen King'.split(' ')
const SUITS = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' }
const CARD = new RegExp(`^(${RANKS.join('|')}) of (${Object.values(SUITS).join('|')})$`, 'i')

/** The name of every card's back. */
export const FACE_DOWN = 'Face-down card'

/** `King of spades` for `KS`, as a link writes it. */
export const cardName = ([rank, suit]) =>
  `${RANKS['A23456789TJQK'.indexOf(rank)]} of ${SUITS[suit]}`

/** Whether an image's name is that of a card that is face up. */
export const isFace = (name) => CARD.test(name)

const imagesIn = (root) =>
  byRole(root, 'img')
    .map(nameOf)
    .map((name) => name.charAt(0).toUpperCase() + name.slice(1).toLowerCase())

/** The first amount in a text, in dollars, or NaN. */
function firstAmount(text) {
  const [, minus, digits] = /([-−]\$|\$ ?[-−]|(?<!\w)[-−])?(\d[\d,]*(?:\.\d+)?)/.exec(text) ?? []
  return digits ? Number(digits.replaceAll(',', '')) * (minus ? -1 : 1) : NaN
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
    button: (name) => view.buttons().find(isNamed(name)),
    stateOf(name) {
      const button = view.button(name)
      return !button ? 'missing' : button.matches(':disabled') ? 'disabled' : 'enabled'
    },
    /** A wrong label costs its own row, so a page's only text field is taken for the bet. */
    field() {
      const fields = ['textbox', 'spinbutton', 'combobox'].flatMap((role) => byRole(body, role))
      const typed = fields.filter((field) => field.matches('input, textarea'))
      const labelled = [...body.querySelectorAll('input, textarea')].find(
        (field) => isShown(field) && /^bet: ?\$/i.test(nameOf(field)),
      )
      return labelled ?? (typed.length === 1 ? typed[0] : undefined)
    },
    hand: (owner) =>
      imagesIn(part(`${owner}-cards`)).filter((name) => name === FACE_DOWN || isFace(name)),
    images: () => imagesIn(body),
    dice: () =>
      imagesIn(part('dice')).flatMap((name) => /^Die showing (\d+)$/.exec(name)?.[1] ?? []),
    byRole: (role, root = body) => byRole(root, role),
    /** A menu or its item. Whether they have the right roles is row G7's business alone. */
    menuEntry: (name) => [...byRole(body, 'menuitem'), ...view.buttons()].find(isNamed(name)),
  }
  return view
}
