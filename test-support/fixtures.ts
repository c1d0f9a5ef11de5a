import { readdirSync, readFileSync } from 'node:fs'
import { GAMES } from '../src/games'

/** Every game's stored saves: for each format version, one in each state. */
export const FIXTURES = GAMES.flatMap(({ id }) => {
  const folder = `src/games/${id}/fixtures`
  return readdirSync(folder).flatMap((name) => {
    const [, version, state] = /^v(\d+)\.(.+)\.json$/.exec(name) ?? []
    const text = readFileSync(`${folder}/${name}`, 'utf8')
    return state ? { id, version: Number(version), state, text } : []
  })
})

/** One fixture's text. */
export const fixture = (id, state, version = 1) =>
  FIXTURES.find((one) => one.id === id && one.state === state && one.version === version).text
