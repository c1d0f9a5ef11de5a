// Rows G1 to G7: what is on the card table.
import { openCards, REPLACE, result, start, WIN } from './card-play'
import { click, demand, look, sayList, typeBet } from './driver'
import { isShown, nameOf, tidy } from './view'

const handSizes = (view) => ['player', 'dealer'].map((owner) => view.hand(owner).length)
const saySizes = ([player, dealer]) => `${player} in player-cards and ${dealer} in dealer-cards`
const isList = (wanted) => (names) => names.join().toLowerCase() === wanted.join().toLowerCase()

/** A menu's name without any arrow drawn beside it. */
const entryName = (entry) => nameOf(entry).replace(/^\W+|\W+$/g, '')

/** What is out of place among the two labels. */
function misplaced(view) {
  const controls = {
    'the bet field': view.field(),
    Start: view.button('Start'),
    Result: view.button('Result'),
  }
  return ['message', 'money'].flatMap((id) => {
    const label = view.part(id)
    if (!label) return `Nothing has data-testid="${id}"`
    // A page may hide its message while it has nothing to say.
    if (!isShown(label)) return tidy(label.textContent) ? `The ${id} label is hidden` : []
    const { top } = label.getBoundingClientRect()
    return Object.entries(controls)
      .filter(([, control]) => control && top < control.getBoundingClientRect().bottom - 1)
      .map(([name]) => `The ${id} label is not below ${name}`)
  })
}

/** The menus on the bar, and the items that are showing under them. */
function menusIn(view) {
  const all = view.byRole('menuitem')
  const isItem = (entry) => entry.parentElement.closest('[role=menu]')
  const onBar = all.filter((entry) => entry.closest('[role=menubar]') && !isItem(entry))
  return { onBar, items: all.filter(isItem) }
}

/** Each row's check, by its id. */
export const cardLayout = {
  G1() {
    const expected = 'Three card images in each hand'
    openCards(WIN)
    // A table may be bare until the deal.
    demand(expected, handSizes, (sizes) => /^(3,3|0,0)$/.test(sizes), saySizes)
    look((view) => {
      const isBare = view.hand('player').length === 0
      if (!isBare && view.stateOf('Start') === 'missing') return
      start()
      demand(`${expected} after Start`, handSizes, isList([3, 3]), saySizes)
    })
  },

  G2() {
    openCards()
    demand(
      `The buttons ${REPLACE.join(', ')}, and no other Replace button`,
      (view) =>
        view
          .buttons()
          .map(nameOf)
          .filter((name) => /^replace\b/i.test(name))
          .sort(),
      isList(REPLACE),
      sayList,
    )
  },

  G3() {
    const ownText = ({ childNodes }) =>
      tidy(
        [...childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : '')).join(''),
      )
    const isLabel = (element) =>
      [ownText(element), tidy(element.textContent)].includes('Bet: $') && isShown(element)
    openCards()
    demand(
      'The text “Bet: $” on the page',
      (view) => [[...view.body.querySelectorAll('*')].some(isLabel), view.field()],
      ([isThere]) => isThere,
      ([, field]) =>
        field ? `No such text. The field is named “${nameOf(field)}”` : 'No such text',
    )
  },

  G4() {
    openCards()
    typeBet(25)
    demand(
      'A text field, labelled “Bet: $”, that shows 25 once 25 is typed',
      (view) => view.field(),
      (field) => field?.value === '25' && field.type !== 'password',
      (field) => (field ? `A ${field.type} field that holds “${field.value}”` : 'No such field'),
    )
  },

  G5() {
    openCards()
    demand(
      'One button named Start, and one named Result',
      (view) => view.buttons().map(entryName),
      (names) =>
        isList(['Result', 'Start'])(names.filter((name) => /^(start|result)$/i.test(name)).sort()),
      (names) => `These buttons: ${sayList(names)}`,
    )
  },

  G6() {
    const demandPlaces = () =>
      demand(
        'The message and the money below the bet field, Start and Result',
        misplaced,
        (faults) => faults.length === 0,
        (faults) => faults.join('. '),
      )
    openCards(WIN)
    demandPlaces()
    look((view) => {
      if (isShown(view.part('message'))) return
      start()
      result()
      demandPlaces()
    })
  },

  G7() {
    openCards()
    demand(
      'A menubar whose one menuitem is Control',
      (view) => menusIn(view).onBar.map(entryName),
      isList(['Control']),
      (names) => `On the menu bar: ${sayList(names)}`,
    )
    look((view) => click('Control', menusIn(view).onBar[0]))
    demand(
      'A menu whose one menuitem is Exit',
      (view) => menusIn(view).items.map(entryName),
      isList(['Exit']),
      (names) => `In the menu: ${sayList(names)}`,
    )
  },
}
