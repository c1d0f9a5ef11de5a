// No part of a game's chart is for show: without any one state or branch, some player could tell.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createActor, createMachine } from 'xstate'
import { editingOf } from '../src/tools/editor/ui/editable-games'
import { statesOf } from '../src/tools/editor/read-chart'
import { standardConfig } from '../test-support/edits'
import { MODELS, SEEDED } from '../test-support/play'

const branchListsOf = (state) => [...Object.values(state.on ?? {}), state.always ?? []]
const everyState = (config) => [['the chart', config], ...statesOf(config)]

/** Takes a state out, with all that is in it and every way in. */
function cutState(config, name) {
  const [, parent] = everyState(config).find(([, { states }]) => states?.[name])
  Reflect.deleteProperty(parent.states, name)
  if (parent.initial === name) parent.initial = Object.keys(parent.states)[0]
  for (const list of everyState(config).flatMap(([, state]) => branchListsOf(state)))
    list.splice(0, Infinity, ...list.filter(({ target = '' }) => !target.split('.').includes(name)))
}

function cutsOf(config) {
  const states = everyState(config)
  const inState = states.flatMap(([name, state], place) => {
    const at = (copy) => everyState(copy)[place][1]
    const branches = branchListsOf(state).flatMap((list, event) =>
      list.map((_, index) => [
        `branch ${index + 1} of ${Object.keys(state.on ?? {})[event] ?? 'always'} in ${name}`,
        (copy) => branchListsOf(at(copy))[event].splice(index, 1),
      ]),
    )
    return state.entry
      ? [...branches, [`the entry of ${name}`, (copy) => delete at(copy).entry]]
      : branches
  })
  return [
    ...states.slice(1).map(([name]) => [`the state ${name}`, (copy) => cutState(copy, name)]),
    ...inState,
  ]
}

/** All that a player meets at each step: the table, whether the press is on, and what goes into History. Never a state's name. */
function* seenIn(chart, [input, events]) {
  const actor = createActor(chart, { input })
  const reports = []
  actor.on('*', (report) => reports.push(report))
  actor.subscribe({ error() {} })
  actor.start()
  for (const event of events) {
    const wasOn = actor.getSnapshot().can(event)
    actor.send(event)
    const { context, status } = actor.getSnapshot()
    yield JSON.stringify([wasOn, status, context, reports.splice(0)])
    if (status !== 'active') return
  }
}

describe.each(Object.entries(MODELS))('%s', (id, { chart, input, events }) => {
  const config = standardConfig(editingOf(id))
  const games = fc.sample(fc.tuple(input, events), { ...SEEDED, numRuns: 1000 })
  const usual = []
  function couldTell(cut, among = games) {
    const copy = structuredClone(config)
    cut(copy)
    const machine = createMachine({ ...copy, context: chart.config.context }, chart.implementations)
    return among.some((game, index) => {
      usual[index] ??= [...seenIn(chart, game)]
      let step = 0
      for (const seen of seenIn(machine, game)) if (seen !== usual[index][step++]) return true
    })
  }

  test('uncut, it plays the same', () =>
    expect(couldTell(() => {}, games.slice(0, 20))).toBe(false))

  test('a player could tell if any one part were cut', () => {
    expect(
      cutsOf(config)
        .filter(([, cut]) => !couldTell(cut))
        .map(([name]) => name),
    ).toEqual([])
  })
})
