// The card game's moves and checks, as Cypress commands.
import { REPLACE, watchRound } from './card-round'
import { isFace } from './card-rules'
import { demand, solution } from './findings'
import { click, dismissDialogs, press, QUIET, typeBet, visit } from './page'
import { allowFor, view, whenReady } from './patience'
import { sayList } from './words'

/** The five buttons that play a round. */
export const GAME_BUTTONS = ['Start', 'Result', ...REPLACE]

let watch

/** Loads the game with one list of cards for each round, if the page takes them, and else shuffled. */
export function visitCards(...lists) {
  watch = undefined
  visit('cards', lists.length && solution.isStacked ? `cards=${lists.join(';')}` : '')
}

/** Bets and presses Start, then lets the cards arrive. */
export function start(bet = 1) {
  typeBet(bet)
  cy.then(() => void (watch = watchRound((watch?.round.number ?? 0) + 1, bet)))
  press('Start')
  whenReady(() => watch.started())
}

/** Presses Result and lets the round end. It yields the round as the page showed it. */
export function result() {
  dismissDialogs()
  cy.then(() => watch.willEnd())
  press('Result')
  whenReady(() => watch.ended())
  dismissDialogs()
  whenReady(() => watch.paid())
  dismissDialogs()
  return cy.then(() => watch.finished())
}

/** Presses a Replace button for the sake of another row. It yields the new card, or null if none came. */
export function tryReplace(place) {
  const isOn = (now) => now.stateOf(REPLACE[place]) === 'enabled'
  whenReady(() => allowFor(`${REPLACE[place]} to be on`, isOn))
  return cy.then(() => {
    if (!isOn(view())) return null
    press(REPLACE[place])
    return whenReady(async () => (await watch.replaced(place)) ?? null)
  })
}

/** Checks the names of the cards in a hand. */
export function expectHand(owner, expected, isRight) {
  cy.findAllByTestId(`${owner}-cards`, QUIET).should(() => {
    const hand = view().hand(owner)
    demand(`${expected} in ${owner}-cards`, isRight(hand), sayList(hand))
  })
}

/** What a hand should show, and a test of it: these cards from a stacked deck, or else any three. */
export function faceUp(when, names) {
  if (!solution.isStacked)
    return [`${when}, three cards face up`, (hand) => hand.length === 3 && hand.every(isFace)]
  return [
    `${when}, ${sayList(names)}`,
    (hand) => hand.toSorted().join() === names.toSorted().join(),
  ]
}

/** Presses a Replace button, and checks that only its card changes: from a stacked deck, to one of `due`. */
export function replaceAndExpect(place, due) {
  cy.then(() => {
    const before = view().hand('player')
    demand('Three cards to replace', before.length > place, sayList(before))
    press(REPLACE[place])
    whenReady(() => watch.replaced(place))
    const isDue = (card) =>
      solution.isStacked ? due.includes(card) : isFace(card) && card !== before[place]
    const wanted = before.with(place, solution.isStacked ? due[0] : 'a new card')
    expectHand(
      'player',
      `After ${REPLACE[place]}, ${sayList(wanted)}`,
      (hand) => isDue(hand[place]) && hand.join() === before.with(place, hand[place]).join(),
    )
  })
}

/** Checks that the dealer's cards are face down, and that the page names none of `names` elsewhere. */
export function expectDealerHidden(when, names) {
  expectHand('dealer', `${when}, no card face up`, (hand) => !hand.some(isFace))
  if (!solution.isStacked) return
  cy.get('body', QUIET).should(([body]) => {
    const told = [...view().images(), body.innerText].join().toLowerCase()
    // A wrong draw may put one of the dealer's cards in the player's hand, which is F3's loss.
    const shown = names.filter(
      (name) => told.includes(name.toLowerCase()) && !view().hand('player').includes(name),
    )
    demand(`${when}, no word of the dealer’s cards`, shown.length === 0, sayList(shown))
  })
}

/** Clicks Control or Exit. Whether they have the right roles is row G7's business alone. */
export function chooseFromMenu(name) {
  dismissDialogs()
  cy.get('body', QUIET).should(() =>
    demand(`A menu entry named ${name}`, Boolean(view().menuEntry(name)), 'None'),
  )
  cy.then(() => click(name, cy.wrap(view().menuEntry(name), QUIET)))
}
