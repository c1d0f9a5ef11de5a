// The marking scheme, for any solution. It takes nothing from the source but the list of rows.
import { GAME_NAMES, HOOKS, SCHEME, SOURCE_ROW } from '../../scripts/marking/scheme'
import { cardLayout } from '../marking/card-layout'
import { CARD_HOOKS, openCards } from '../marking/card-play'
import { cardRules } from '../marking/card-rules'
import { CRAPS_HOOKS, crapsRows, openCraps } from '../marking/craps'
import { beginCheck, fail, look, trail } from '../marking/driver'
import { tidy } from '../marking/view'

const CHECKS = { ...cardLayout, ...cardRules, ...crapsRows }
const PAGES = { cards: [openCards, CARD_HOOKS], craps: [openCraps, CRAPS_HOOKS] }
const JOBS = Cypress.env('jobs') ?? []

/** A page with none of the buttons, or none of the labels, would fail every row for that one reason. */
function demandHooks(game) {
  const [openGame, { buttons, labels }] = PAGES[game]
  openGame()
  look((view) => {
    const lacks = [
      !buttons.some(view.button) && `button named ${buttons.join(' or ')}`,
      !labels.some(view.part) && `data-testid ${labels.join(' or ')}`,
    ].filter(Boolean)
    const page = tidy(view.body.innerText) ? 'It has' : 'It is blank, and so has'
    if (lacks.length) fail('The hooks of a solution', `${page} no ${lacks.join(', and no ')}`)
  })
}

/** Tells the command what the check that has just ended found. */
function report(test, finding) {
  const clip = (text) => (text.length > 500 ? `${text.slice(0, 500)}…` : text)
  const quotes = trail.quotes.map(([when, text]) => [when, clip(text)])
  if (test.state === 'passed') return cy.task('record', { ...finding, quotes })
  const { expected, seen } = trail.unmet ?? {
    expected: `To be able to ${trail.steps.length ? `do the last step, ${trail.steps.at(-1)}` : 'load the page'}`,
    seen: tidy(test.err.message),
  }
  const error = trail.errors.length ? ` (The page threw: ${clip(trail.errors[0])})` : ''
  const failure = { expected, seen: clip(seen) + error, hash: trail.hash, steps: trail.steps }
  cy.screenshot(`${finding.job}-${finding.game}-${finding.row}-${finding.part}`, {
    capture: 'viewport',
    overwrite: true,
    onAfterScreenshot: (_, { path }) => (failure.screenshot = path),
  })
  cy.then(() => cy.task('record', { ...finding, quotes, failure }))
}

const SETTINGS = {
  viewportWidth: 1000,
  viewportHeight: 720,
  pageLoadTimeout: 20_000,
  screenshotOnRunFailure: false,
}

for (const { id: job, url, game } of JOBS) {
  let hasHooks = true

  /** Each has a suite of its own, since a fault in a suite's `afterEach` skips the rest of it. */
  const check = (row, part, title, run) =>
    describe(row, () => {
      it(title, function () {
        if (!hasHooks) this.skip()
        beginCheck(url)
        run(part)
      })
      afterEach(function () {
        if (!hasHooks) return
        if (row === HOOKS) hasHooks = this.currentTest.state === 'passed'
        report(this.currentTest, { job, game, row, part })
      })
    })

  describe(`${GAME_NAMES[game]}, at ${url}`, SETTINGS, () => {
    check(HOOKS, '', 'The page offers the hooks', () => demandHooks(game))
    for (const { id, what, parts } of SCHEME.filter((row) => row.game === game))
      if (id !== SOURCE_ROW)
        for (const part of parts) check(id, part, part ? `${what}: ${part}` : what, CHECKS[id])
  })
}
