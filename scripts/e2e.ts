// Runs Cypress against dist/, then prints the marking table. `--open` opens Cypress's window
// instead, and any other flag, such as `--spec`, goes to `cypress run`.
import cypress from 'cypress'
import { ESLint } from 'eslint'
import { serve } from '../bin/serve.js'
import { docComments } from './doc-comments.js'
import { ensureCypress } from './install-cypress'
import { markingReport, type TestResult } from './marking'

async function lintDocComments(): Promise<TestResult> {
  const eslint = new ESLint({
    overrideConfigFile: true,
    overrideConfig: docComments,
    ignorePatterns: ['dist', 'exported'],
  })
  const files = await eslint.lintFiles('.')
  const passed = files.length > 0 && files.every(({ errorCount }) => errorCount === 0)
  if (!passed) console.log(await (await eslint.loadFormatter()).format(files))
  return { title: 'D1 doc comments', passed }
}

async function run(baseUrl: string, flags: string[]): Promise<boolean> {
  const options = await cypress.cli.parseRunArguments(['cypress', 'run', ...flags])
  const [report, docs] = await Promise.all([
    cypress.run({ ...options, config: { e2e: { baseUrl } } }),
    lintDocComments(),
  ])
  if (!('runs' in report)) throw new Error(`Cypress could not run: ${report.message}`)
  const results = report.runs.flatMap(({ tests }) =>
    tests.map(({ title, state }) => ({ title: title.at(-1) ?? '', passed: state === 'passed' })),
  )
  const { text, isFull } = markingReport([...results, docs])
  const skipped = report.totalPending + report.totalSkipped
  console.log(
    `\nCypress: ${report.totalPassed} passed, ${report.totalFailed} failed, ${skipped} skipped\n\n${text}\n`,
  )
  // A run of chosen specs is not expected to earn every row.
  return report.totalFailed + skipped === 0 && (isFull || options.spec !== undefined)
}

const flags = process.argv.slice(2)
const { server, url } = await serve('dist', '127.0.0.1', 0)
try {
  ensureCypress()
  if (flags.includes('--open'))
    await cypress.open({ testingType: 'e2e', config: { e2e: { baseUrl: url } } })
  else if (!(await run(url, flags))) process.exitCode = 1
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
} finally {
  server.close()
  server.closeAllConnections()
}
