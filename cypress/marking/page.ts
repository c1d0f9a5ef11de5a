// The commands that both games' scenarios use, on any solution's page.
import { demand, noteStep, solution, trail } from './findings'
import { allowFor, view, whenReady, within } from './patience'
import { named } from './view'
import { sayText, tidy } from './words'

const LOAD_MS = 8000
const CLICK = { scrollBehavior: 'center', waitForAnimations: false, timeout: 4000, log: false }

/** The log shows what a player does and sees, and not how it was looked for. */
export const QUIET = { log: false }

/** Each game's hooks. A page with none of those in `own` does not have the game. */
const HOOKS_OF = {
  cards: {
    buttons: ['Start', 'Result', 'Replace Card 1', 'Replace Card 2', 'Replace Card 3'],
    labels: ['message', 'money', 'player-cards', 'dealer-cards'],
    own: ['Result', 'Replace Card 1', 'player-cards', 'dealer-cards'],
  },
  craps: {
    buttons: ['Roll', 'New Game'],
    labels: ['dice', 'point', 'outcome'],
    own: ['Roll', 'dice', 'point', 'outcome'],
  },
}

const has = (game, now) => HOOKS_OF[game].own.some((hook) => now.part(hook) ?? now.button(hook))

const isDrawn = (game, now) =>
  HOOKS_OF[game].buttons.some(now.button) && HOOKS_OF[game].labels.some(now.part) && has(game, now)

/** Keeps what an alert or a dialog said, and the cards that were showing beside it. */
export function noteNotice(text) {
  const now = view()
  trail.notices.push({ text, player: now.faces('player'), dealer: now.faces('dealer') })
}

/** An element's own `error` event says that its file did not load. */
function noteMissingFile({ target }) {
  const address = target.matches?.('script, link[rel=stylesheet]') && (target.src || target.href)
  if (address)
    trail.loadFaults.push(`${address.replace(new URL(solution.url).origin, '')} did not load.`)
}

/** Cypress runs the spec on the solution's own origin, so this window's storage is the page's. */
async function clearStorage() {
  localStorage.clear()
  sessionStorage.clear()
  for (const { name } of await indexedDB.databases())
    await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve))
}

/** Loads a game as a first-time visitor would. */
export function visit(game, query = '') {
  const hash = `#/${game}${query && `?${query}`}`
  cy.window({ log: false }).then((window) => {
    Object.assign(trail, { hash, steps: [], notices: [] })
    // A change of hash alone would not load the page, and a page may save as it unloads.
    if (window.location.href !== 'about:blank') window.location.href = 'about:blank'
  })
  cy.url({ log: false, timeout: LOAD_MS }).should((url) => {
    if (url !== 'about:blank') throw new Error('The page would not unload.')
  })
  whenReady(clearStorage)
  cy.clearAllCookies(QUIET)
  cy.visit(solution.url + hash, {
    onBeforeLoad(window) {
      solution.window = window
      window.addEventListener('error', noteMissingFile, true)
      // Cypress's own alert would write a line in its log for each of hundreds of rounds.
      window.alert = (text = '') => void (window.document.body && noteNotice(tidy(String(text))))
      cy.stub(window, 'close').as('close').log(false)
      // A service worker would answer later loads itself, out of Cypress's sight.
      delete Object.getPrototypeOf(window.navigator).serviceWorker
    },
  })
  whenReady(async () => {
    const other = game === 'cards' ? 'craps' : 'cards'
    await within(LOAD_MS, (now) => isDrawn(game, now) || isDrawn(other, now))
    await allowFor('the game', (now) => isDrawn(game, now))
  })
  dismissDialogs()
}

/** A page with none of the buttons, or none of the labels, would fail every row for that one reason. */
export function expectHooks(game) {
  cy.document(QUIET).then(({ body }) => {
    trail.loadFaults.push(...trail.errors.map((error) => `A script failed at the start: ${error}.`))
    const { buttons, labels } = HOOKS_OF[game]
    const now = view()
    solution.isAbsent = !has(game, now)
    const lacks = [
      !buttons.some(now.button) && `button named ${buttons.join(' or ')}`,
      !labels.some(now.part) && `data-testid ${labels.join(' or ')}`,
    ].filter(Boolean)
    const page = tidy(body.innerText) ? 'It has' : 'It is blank, and so has'
    const seen = `${page} no ${lacks.join(', and no ') || HOOKS_OF[game].own.join(' or ')}`
    demand('The hooks of a solution', isDrawn(game, now), seen)
  })
}

/** Clicks what a query has found, as a step of the trail. */
export function click(name, query) {
  query.then(() => void noteStep('press', name)).click(CLICK)
}

/** Gives a test of whether a dialog has closed. A page may tidy the table at `close`, which comes after it has gone. */
export function watchClosing({ dialog, text }) {
  let isClosed = !dialog.matches('dialog')
  dialog.addEventListener('close', () => (isClosed = true), { once: true })
  return (now) => isClosed && now.dialog()?.text !== text
}

/** Reads and closes each dialog that has only one button. */
export function dismissDialogs(most = 3) {
  cy.then(() => {
    const open = view().dialog()
    if (!open || most === 0) return
    noteNotice(open.text)
    const hasClosed = watchClosing(open)
    click('Close the dialog', cy.wrap(open.button, QUIET))
    whenReady(() => allowFor('the close', hasClosed))
    dismissDialogs(most - 1)
  })
}

/** A second button of the same name costs only its own row. */
const button = (name) => cy.findAllByRole('button', { name: named(name), ...QUIET }).first(QUIET)

const beIn = (state, name, when) => (found) => {
  const now = found.is(':disabled') ? 'disabled' : 'enabled'
  demand(`${name} ${state} ${when}`, now === state, `${name} is ${now}`)
}

/** Checks that each of these buttons is off. */
export function expectDisabled(when, ...names) {
  for (const name of names) button(name).should(beIn('disabled', name, when))
}

/** Checks that a button is on, and yields it. */
export const expectEnabled = (when, name) => button(name).should(beIn('enabled', name, when))

/** Presses a button that the scenario cannot do without. */
export function press(name) {
  dismissDialogs()
  const isOn = (found) =>
    found.is(':enabled') || beIn('enabled', name, 'when it is to be pressed')(found)
  click(name, button(name).should(isOn))
}

/** Types a bet, if there is a field that takes one and it holds something else. */
export function typeBet(dollars) {
  dismissDialogs()
  cy.then(() => {
    const field = view().openField()
    if (!field || field.value === String(dollars)) return
    noteStep('bet', `$${dollars}`, `Bet ${dollars}`)
    cy.wrap(field, QUIET).type(`{selectall}${dollars}`, { delay: 0, ...CLICK })
  })
}

/** Checks a label's text. */
export function expectLabel(id, expected, isRight) {
  cy.findAllByTestId(id, QUIET).should(() => {
    const text = view().label(id)
    demand(expected, isRight(text), sayText(text))
  })
}

/** Checks the first amount in the money label. */
export function expectMoney(expected, isRight) {
  expectLabel('money', expected, () => isRight(view().money()))
}

/** Yields the money as it is now, which there must be. */
export function money() {
  expectMoney('An amount in the money label', (dollars) => !Number.isNaN(dollars))
  return cy.then(() => view().money())
}
