// Holds what an edited game says against what its real actor did.
import { expect } from 'vitest'
import { formatMoney } from '../src/core/money'
import { stateOf } from '../src/core/nesting'
import { editedGame } from '../src/games/edited-game'
import { openTable } from '../src/table/open-table'
import { analysisAfter, chartAfter } from './edits'
import { MODULES } from './tables'

/** A practice table on a changed chart, with that chart's analysis. `say` makes presses and gives the message. */
export async function editedTable(editing, change, input = {}) {
  const [analysis, chart] = [analysisAfter(editing, change), chartAfter(editing, change)]
  const game = await editedGame(MODULES[editing.chart.id], chart, analysis)
  const table = openTable(game, { input })
  const now = () => table.actor.value.getSnapshot()
  function say(...events) {
    for (const event of events)
      table.actor.value.send(typeof event === 'string' ? { type: event } : event)
    return game.messageAfter(table.timeline.value)
  }
  return { analysis, chart, game, table, now, say }
}

function fits({ fact, values }, facts) {
  if (!(fact in facts)) throw new Error(`The test does not know “${fact}”`)
  return values.some((value) => {
    const [, bound, side] = /^(-?\d+) or (more|less)$/.exec(value) ?? []
    return side
      ? side === 'more'
        ? facts[fact] >= bound
        : facts[fact] <= bound
      : value === facts[fact]
  })
}

/** The table of rules has one outcome for a move under these facts, or with no `after` has none. Gives its words. */
export function expectRule({ rules }, before, move, facts, after) {
  const section = rules.value.find(({ states }) =>
    states.some(({ name }) => name === stateOf(before)),
  )
  const rule = section.rules.find(
    (one) => one.move === move && one.when.every((each) => fits(each, facts)),
  )
  expect(rule?.results.map(({ state }) => state)).toEqual(after && [stateOf(after)])
  return rule?.results[0].rules.join(' ')
}

/** The history adds up to the money, and the message names the buttons that are on and any money that moved. */
export function expectTruth({ game, table, now, say }, worthBefore, startingWorth) {
  const [message, worth] = [say(), game.save.worth(now().context)]
  expect(table.ledger.value.totals.net).toBe(worth - startingWorth)
  const [, offered = ''] = /You can press (.*?)\./.exec(message) ?? []
  const on = game.controls(now().context).filter(({ role, event }) => !role && now().can(event))
  expect(offered.split(/, | or /).filter(Boolean)).toEqual([
    ...new Set(on.map(({ label }) => label.replace(/ \d$/, ''))),
  ])
  const moved = formatMoney(Math.abs(worth - worthBefore))
  if (worth > worthBefore) expect(message).toMatch(new RegExp(`(gain|You win) \\${moved}\\b`))
  else expect(message).not.toMatch(/gain|You win/)
  if (worth < worthBefore) expect(message).toMatch(/You lose|forfeited|back\.|Dealer wins/)
  else expect(message).not.toMatch(/You lose|forfeited|Dealer wins/)
}
