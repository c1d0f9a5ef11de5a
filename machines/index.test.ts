import { expect, test } from 'vitest'
import { createActor } from 'xstate'
import * as charts from '.'

const ROLLS = Array(40)
  .fill([{ type: 'dice.roll' }, { type: 'game.new' }])
  .flat()
const FIELD = Array(20)
  .fill([{ type: 'chip.place', spot: 'field', chip: 100 }, ROLLS[0]])
  .flat()

test.each([
  ['cardsChart', [{ type: 'bet.edit', text: '1' }, { type: 'round.start' }], ({ deal }) => deal],
  ['crapsChart', ROLLS, ({ dice }) => dice],
  ['casinoCrapsChart', FIELD, ({ last }) => last?.dice],
])('with no generator, %s plays differently each time', (name, events, shown) => {
  const games = [undefined, undefined, {}, {}].map((input) => {
    const actor = createActor(charts[name], { input }).start()
    const seen = events.map((event) => {
      actor.send(event)
      return shown(actor.getSnapshot().context)
    })
    return JSON.stringify(seen)
  })
  expect(new Set(games).size).toBe(4)
})
