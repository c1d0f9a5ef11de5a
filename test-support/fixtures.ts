import { readdirSync, readFileSync } from 'node:fs'

const FOLDER = 'src/saves/fixtures/v1'

/** The version 1 saves, one for each state of each table. */
export const FIXTURES = readdirSync(FOLDER).map((name) => {
  const [id, state] = name.split('.')
  return { id, state, text: readFileSync(`${FOLDER}/${name}`, 'utf8') }
})

/** One fixture's text. */
export const fixture = (id, state) =>
  FIXTURES.find((one) => one.id === id && one.state === state).text
