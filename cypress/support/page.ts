// The page's public names, and nothing from the source.

/** Opens an address, and waits for its table. */
export function visit(address) {
  cy.visit(`/#/${address}`)
  cy.findByTestId('table')
}

/** A button, by its exact name. */
export const button = (name) => cy.findByRole('button', { name })

/** Clicks each button in turn. */
export function press(...names) {
  for (const name of names) button(name).click()
}

/** The text field labelled `Bet: $`. */
export const betField = () => cy.findByRole('textbox', { name: 'Bet: $' })

/** Replaces the bet field's text. */
export const typeBet = (text) => betField().type(`{selectall}${text || '{del}'}`, { delay: 0 })

/** The message label. */
export const message = () => cy.findByTestId('message')

/** Checks a label's whole text. */
export function expectText(testId, text) {
  cy.findByTestId(testId).should((label) =>
    expect(label.text().replace(/\s+/g, ' ').trim(), testId).to.equal(text),
  )
}

/** Checks the table's `data-state`. */
export const expectState = (state) =>
  cy.findByTestId('table').should('have.attr', 'data-state', state)

/** Checks that each of these buttons is on. */
export const expectEnabled = (...names) =>
  names.forEach((name) => button(name).should('be.enabled'))

/** Checks that each of these buttons is off. */
export const expectDisabled = (...names) =>
  names.forEach((name) => button(name).should('be.disabled'))

/** The names of the images in an element. */
export const imageNames = (element) =>
  [...element.find('[role=img]')].map((image) => image.getAttribute('aria-label'))

/** Checks the names of the images in a hand, or of the dice. */
export function expectImages(testId, names) {
  cy.findByTestId(testId).should((element) => expect(imageNames(element)).to.deep.equal(names))
}

const RANKS = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' }
const SUITS = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' }

/** Checks a hand, written as in a link. `?` is a face-down card. */
export function expectHand(owner, cards) {
  const names = cards
    .split(',')
    .map(([rank, suit]) => (suit ? `${RANKS[rank] ?? rank} of ${SUITS[suit]}` : 'Face-down card'))
  expectImages(`${owner}-cards`, names)
}

/** A link's `dice`, with one roll for each total. */
export const diceFor = (totals) =>
  totals.map((total) => (total > 7 ? `${total - 6}6` : `1${total - 1}`)).join()

/** A casino betting spot, by the start of its name. */
export const spot = (name) => cy.findByRole('button', { name: new RegExp(`^${name}, pays`) })

/** Presses a tool that a phone keeps in the header's sheet, such as History. */
export const openTool = (name) => press('More', name)
