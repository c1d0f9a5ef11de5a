// The marking scheme, a scenario for each row. It plays any solution through the hooks in docs/marking.md.
import { cardScenarios } from '../marking/card-scenarios'
import { crapsScenarios } from '../marking/craps-scenarios'
import { recordFindings } from '../marking/findings'
import { PATIENCE_MS } from '../marking/patience'

const GAMES = { cards: ['The card game', cardScenarios], craps: ['Craps', crapsScenarios] }

const SETTINGS = {
  viewportWidth: 1000,
  viewportHeight: 720,
  defaultCommandTimeout: PATIENCE_MS,
  pageLoadTimeout: 20_000,
  screenshotOnRunFailure: false,
}

// cypress.config.js lists both games at `baseUrl`, unless `npm run mark` has other solutions.
for (const job of Cypress.config('markingJobs')) {
  const [name, scenarios] = GAMES[job.game]
  describe(`${name}, at ${job.url}`, SETTINGS, () => {
    recordFindings(job)
    scenarios(job)
  })
}
