// Turns each scenario's end into a finding for the report.
import { HOOKS, SCHEME, titleOf } from '../../marker/scheme'
import { tidy } from './words'

/** The game that is being marked, and what has been learnt of it so far. */
export const solution = {}

/** The scenario that is running: where it is, what it has done, and what it last failed to find. */
export const trail = {}

/** Asserts something, in the words that the report will use if it does not hold. Cypress's log shows it once, however often it is tried. */
export function demand(expected, isMet, seen) {
  trail.unmet = isMet ? null : { expected, seen }
  if (!isMet) throw new Error(`Expected: ${expected}.\nSeen: ${seen}.`)
  if (!trail.logged.has(expected)) Cypress.log({ type: 'parent', name: 'see', message: expected })
  trail.logged.add(expected)
}

/** Notes something that a player does, for the report and in Cypress's log. */
export function noteStep(name, message, step = message) {
  trail.steps.push(step)
  trail.logged.clear()
  Cypress.log({ type: 'parent', name, message })
}

/** Asserts that a search for faults found none. A fault from earlier play has no link or picture. */
export function demandNoFault(what, fault, { isFromEarlier = false } = {}) {
  trail.isFromEarlier = isFromEarlier && Boolean(fault)
  demand(fault?.expected ?? what, !fault, fault?.seen)
}

/** Ends a check with its row neither earned nor lost, unless the page showed what it takes to judge it. */
export function needEvidence(isSeen, whyNot) {
  if (isSeen) return
  trail.whyUnjudged = whyNot
  throw new Error(`This row cannot be judged. ${whyNot}`)
}

/** Stops a game from being marked at all, if there is a reason why its hooks cannot be read. */
export function demandLegible(whyNot) {
  if (whyNot) demand('Hooks that can be read', false, whyNot)
}

/** Keeps the page's words for a person to read. */
export const quote = (when, text = '') => void trail.quotes.push([when, text])

const clip = (text) => (text.length > 500 ? `${text.slice(0, 500)}…` : text)

function unmetBy({ message }) {
  const [missing] = /Unable to find.*/.exec(message) ?? []
  if (missing)
    return {
      expected: 'Each control and label that this check uses',
      seen: missing.replace(/`\/\^\\W\*(.*)\\W\*\$\/i`/, '“$1”'),
    }
  const step = trail.steps.length ? `do the last step, ${trail.steps.at(-1)}` : 'load the page'
  return trail.unmet ?? { expected: `To be able to ${step}`, seen: tidy(message) }
}

function record(test, finding) {
  const quotes = trail.quotes.map(([when, text]) => [when, clip(text)])
  const found = { ...finding, quotes, notes: trail.notes }
  if (test.state === 'passed') return cy.task('record', found, { log: false })
  if (trail.whyUnjudged)
    return cy.task('record', { ...found, whyUnjudged: trail.whyUnjudged }, { log: false })
  solution.lost.push(`${finding.row} ${finding.part}`)
  const { expected, seen } = unmetBy(test.err)
  const error = trail.errors.length ? ` (The page threw: ${clip(trail.errors[0])})` : ''
  const failure = { expected, seen: clip(seen) + error, hash: '', steps: [] }
  if (!trail.isFromEarlier) {
    Object.assign(failure, { hash: trail.hash, steps: trail.steps })
    cy.screenshot(`${finding.job}-${finding.game}-${finding.row}-${finding.part}`, {
      capture: 'viewport',
      overwrite: true,
      onAfterScreenshot: (_, { path }) => (failure.screenshot = path),
    })
  }
  cy.then(() => cy.task('record', { ...found, failure }, { log: false }))
}

/** Within a `describe`, records each of its scenarios, and skips those that the first has ruled out. */
export function recordFindings({ id: job, url, game, isStatehouse, endsAtFirstLoss }) {
  const checks = SCHEME.filter((row) => row.game === game).flatMap((row) =>
    row.parts.map((part) => ({ title: titleOf(row, part), row: row.id, part })),
  )
  const checkFor = ({ title }) =>
    checks.find((one) => one.title === title) ?? { row: HOOKS, part: '' }

  before(() => {
    const unknown = { isStacked: true, isAbsent: false, played: undefined, paces: {} }
    const messages = { win: new Set(), loss: new Set() }
    Object.assign(solution, { url, lost: [], skips: [], messages, ...unknown })
    cy.task('started', null, { log: false })
  })

  beforeEach(function () {
    if (solution.skips.includes(checkFor(this.currentTest).row)) this.skip()
    Object.assign(trail, { hash: '', steps: [], quotes: [], notes: [], errors: [], notices: [] })
    Object.assign(trail, {
      unmet: null,
      isFromEarlier: false,
      whyUnjudged: '',
      logged: new Set(),
      loadFaults: [],
    })
    // No row forbids a student an error in itself, but one may explain a failure. Statehouse is allowed none.
    cy.on('uncaught:exception', (error) => {
      trail.errors.push(/> (.*)/.exec(error.message)?.[1] ?? error.message)
      return Boolean(isStatehouse)
    })
  })

  afterEach(function () {
    const { row, part } = checkFor(this.currentTest)
    if (solution.skips.includes(row)) return
    const isHooks = row === HOOKS
    const loadFaults = [...new Set(trail.loadFaults)].map(clip)
    // A page that did not load whole is marked only if it loses nothing.
    if (isHooks) solution.isFragile = endsAtFirstLoss || loadFaults.length > 0
    const isLast = this.currentTest.state !== 'passed' && (isHooks || solution.isFragile)
    if (isLast) solution.skips = checks.map((check) => check.row)
    const { skips, isAbsent } = solution
    record(this.currentTest, {
      job,
      game,
      row,
      part,
      isLast,
      ...(isHooks && { skips, isAbsent, loadFaults }),
    })
  })
}
