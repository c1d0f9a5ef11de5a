import { expect, test } from 'vitest'
import { fromCallback } from 'xstate'
import { start } from '../test-support/play'
import { loadLabGames } from '../src/tools/lab/games'
import { exampleOf } from '../src/tools/lab/link'
import { labMachine } from './lab'

const EXAMPLE = exampleOf((await loadLabGames())[0])
const run = (change = {}) => ({ type: 'run.start', form: { ...EXAMPLE, ...change } })
const withSetup = (change) => ({ setups: [{ ...EXAMPLE.setups[0], ...change }] })

function lab() {
  const log = []
  const simulator = fromCallback(({ input }) => {
    log.push(`start ${input.seed}`)
    return () => log.push(`stop ${input.seed}`)
  })
  return { log, ...start(labMachine.provide({ actors: { simulator } })) }
}

test('a new run replaces the one in hand, and Cancel stops it', () => {
  const { send, log } = lab()
  expect(send().can({ type: 'run.cancel' })).toBe(false)
  send(run({ seed: 'a' }), { type: 'run.progress', share: 0.5 })
  expect(send(run({ seed: 'b' })).context.progress).toBe(0)
  expect(send('run.cancel', { type: 'run.finish', report: {} })).toMatchObject({
    value: 'cancelled',
    context: { report: null },
  })
  expect(log).toEqual(['start a', 'stop a', 'start b', 'stop b'])
})

test.each([
  [{ rounds: '1000000', runs: '501' }, 'more than a billion'],
  [{ rounds: '0' }, 'Rounds must be'],
  [{ runs: '1e3' }, 'Runs must be'],
  [{ money: '-5' }, 'starting money'],
  [{ goal: '100' }, 'The goal must be a whole number from 101'],
  [{ seed: ' ' }, 'seed is empty'],
  [{ game: 'constructor' }, 'The game must be'],
  [{ setups: Array(5).fill(EXAMPLE.setups[0]) }, '1 to 4 set-ups'],
  [withSetup({ play: 'pass' }), 'Set-up 1: the way of playing'],
  [withSetup({ amount: '2.5' }), 'Set-up 1: the bet'],
  [withSetup({ staking: 'fraction', amount: '101' }), 'at most 100'],
])('%j is refused before anything runs', (change, cause) => {
  const { send, log } = lab()
  expect(send(run(change))).toMatchObject({
    value: 'refused',
    context: { problem: expect.stringContaining(cause) },
  })
  expect(log).toEqual([])
})

test('a run of over a minute stops to ask, once', () => {
  const { send, log } = lab()
  const slow = { type: 'run.progress', share: 0.01, seconds: 61 }
  expect(send(run({ seed: 'a' }), slow).value).toBe('asking')
  expect(send('run.confirm', slow).value).toBe('running')
  expect(log).toEqual(['start a', 'stop a', 'start a'])
  expect(send(run(), { ...slow, seconds: 59 }).value).toBe('running')
})
