// Plays a solution's page, and keeps the trail that a failure is reported with.
import { viewOf } from './view'

/** The check that is running: where it is, what it has done, and what it last failed to find. */
export const trail = {}

/** How long a page has to answer a press, and how long one has that keeps failing and has never been late. */
const PATIENCE_MS = { usual: 2000, short: 200 }

/** What is known of the solution being marked: the signs that it never gives, and its pace. */
let known = {}

function timeout() {
  return known.failures >= 3 && !known.isEverLate ? PATIENCE_MS.short : PATIENCE_MS.usual
}

/** Starts the trail of a check. */
export function beginCheck(url) {
  if (url !== trail.url) known = { neverComes: new Set(), failures: 0, isEverLate: false }
  else if (trail.unmet) known.failures += 1
  Object.assign(trail, { url, hash: '', steps: [], quotes: [], alerts: [], errors: [] })
  Object.assign(trail, { closings: 0, unmet: null })
  cy.on('window:alert', (text) => trail.alerts.push(String(text)))
  // No row forbids an error in itself, but one may explain a failure.
  cy.on('uncaught:exception', (error) => {
    trail.errors.push(/> (.*)/.exec(error.message)?.[1] ?? error.message)
    return false
  })
}

/** Runs `act` with the page as it is once the commands before it are done. */
export const look = (act) => cy.document().then((document) => void act(viewOf(document)))

/** Fails the check unless `isRight` comes to hold of what `read` finds. `say` words that for the report. */
export function demand(expected, read, isRight, say = String) {
  cy.document({ timeout: timeout() }).should((document) => {
    const found = read(viewOf(document))
    if (trail.unmet && isRight(found)) known.isEverLate = true
    trail.unmet = isRight(found) ? null : { expected, seen: say(found) }
    if (trail.unmet) throw new Error(`Expected: ${expected}\nSeen: ${trail.unmet.seen}`)
  })
}

/** Fails the check now, over something that has already been seen. */
export function fail(expected, seen) {
  trail.unmet = { expected, seen }
  throw new Error(`Expected: ${expected}\nSeen: ${seen}`)
}

/**
 * Gives a page that animates time to show a sign, without demanding it: that is another row's job.
 * Once a kind of sign has failed to come it is not waited for again, which keeps a broken page quick.
 */
export function allowFor(kind, hasCome) {
  let since
  cy.document({ timeout: 5 * PATIENCE_MS.usual }).should((document) => {
    if (known.neverComes.has(kind)) return
    if (hasCome(viewOf(document))) return void (known.isEverLate ||= since !== undefined)
    since ??= Date.now()
    if (Date.now() - since < PATIENCE_MS.usual) throw new Error(`Still waiting for ${kind}`)
    known.neverComes.add(kind)
  })
}

/** Loads an address as a first-time visitor would, and waits until `isDrawn`. */
export function open(hash, isDrawn) {
  cy.window().then((window) => {
    Object.assign(trail, { hash, steps: [] })
    // A change of hash alone would not load the page, and a page may save as it unloads.
    if (window.location.href !== 'about:blank') window.location.href = 'about:blank'
  })
  cy.url().should('equal', 'about:blank')
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', {
      command: 'Storage.clearDataForOrigin',
      params: {
        origin: new URL(trail.url).origin,
        storageTypes: 'local_storage,indexeddb,cookies',
      },
    }),
  )
  cy.clearAllSessionStorage()
  cy.visit(trail.url + hash, {
    onBeforeLoad(window) {
      cy.stub(window, 'close').callsFake(() => (trail.closings += 1))
      // A service worker would answer later loads itself, out of Cypress's sight.
      delete Object.getPrototypeOf(window.navigator).serviceWorker
    },
  })
  const since = {}
  cy.document({ timeout: 30_000 }).should((document) => {
    since.time ??= Date.now()
    if (!isDrawn(viewOf(document)) && Date.now() - since.time < 8000) throw new Error('Loading')
  })
}

/** Clicks an element as a person would, once it can be reached. */
export function click(name, element) {
  trail.steps.push(name)
  cy.wrap(element).click({ scrollBehavior: 'center', waitForAnimations: false })
}

/** Demands that these buttons are all `enabled`, or all `disabled`. */
export function demandButtons(when, state, ...names) {
  demand(
    `${names.join(', ')} ${state} ${when}`,
    (view) => names.map((name) => [name, view.stateOf(name)]).filter(([, now]) => now !== state),
    (wrong) => wrong.length === 0,
    (wrong) => wrong.map(([name, now]) => `${name} is ${now}`).join('; '),
  )
}

/** Presses a button that the check cannot do without. */
export function press(name) {
  demandButtons('so that the check can press it', 'enabled', name)
  look((view) => click(name, view.button(name)))
}

/** Presses a button if it is on. If it is not, that is some other row's loss. */
export function pressIfOn(name) {
  look((view) => view.stateOf(name) === 'enabled' && click(name, view.button(name)))
}

/** Types a bet, if there is a field that takes one and it holds something else. */
export function typeBet(dollars) {
  look((view) => {
    const field = view.field()
    if (!field || field.matches(':disabled, [readonly]') || field.value === String(dollars)) return
    trail.steps.push(`Bet ${dollars}`)
    cy.wrap(field).type(`{selectall}${dollars}`, { delay: 0, scrollBehavior: 'center' })
  })
}

/** A label's text for the report, or what to say if there is no such label. */
export const sayLabel = (id) => (text) =>
  text === undefined ? `Nothing has data-testid="${id}"` : text ? `“${text}”` : 'An empty label'

/** Demands something of a label's text. */
export function demandLabel(expected, id, isRight) {
  const holds = (text) => text !== undefined && isRight(text)
  demand(expected, (view) => view.label(id), holds, sayLabel(id))
}

/** Demands something of the first amount in the money label. */
export function demandMoney(expected, isRight) {
  demand(
    expected,
    (view) => [view.money(), view.label('money')],
    ([dollars]) => !Number.isNaN(dollars) && isRight(dollars),
    ([, text]) => sayLabel('money')(text),
  )
}

/** Runs `act` with the money as it is now, which there must be. */
export function withMoney(act) {
  demandMoney('An amount in the money label', () => true)
  look((view) => act(view.money()))
}

/** Keeps a label's words for the report. */
export function quote(when, id) {
  look((view) => trail.quotes.push([when, view.label(id) ?? '']))
}

/** A list for the report. */
export const sayList = (items) => items.join(', ') || 'None'
