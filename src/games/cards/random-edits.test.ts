// @vitest-environment happy-dom
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  cardsBruteForce,
  freshDeckBruteForce,
  timerEvents,
} from '../../../test-support/brute-force'
import { bet, GENERATOR, SEEDED } from '../../../test-support/play'
import { CARD_EDITS, EDIT_COUNT } from '../../../test-support/random-edits'
import { editedTable, expectRule, expectTruth } from '../../../test-support/statements'
import { lookUp } from '../../explorer/position'
import { FULL_DECK } from './card'
import { editing } from './editing'
import { depthOf } from './plan'
import { seenBefore } from './rules'
import { adviseOn } from './solver'

const closeTo = ({ chance, returns }) => ({
  chance: expect.closeTo(chance, 9),
  returns: expect.closeTo(returns, 9),
})
const PRESSES = [
  { type: 'round.result' },
  ...[1, 2, 3].map((position) => ({ type: 'card.replace', position })),
]
const nameOf = ({ type }) =>
  ({ 'round.result': 'Result', 'card.replace': 'Replace Card' })[type] ?? 'Wait 2 s'

function factsOf({ context: { deal, replaced } }, { position }) {
  const places = deal.moves.map((move) => move.position)
  return {
    ...{ replaced, Card: position, 'Already replaced': places.includes(position) },
    ...{
      'Cards replaced': places.length,
      'Places replaced': places.toSorted().join(' and ') || 'none',
    },
    ...{ 'Order of replacing': places.join(' then ') || 'none', 'Money afterwards': '$1 or more' },
  }
}

test(
  'after any edit, every figure, every piece of advice and every statement is true of a real round',
  async () => {
    const decks = fc.shuffledSubarray([...FULL_DECK], { minLength: 9, maxLength: 10 })
    const figuresMet = new Set()
    await fc.assert(
      fc.asyncProperty(
        CARD_EDITS,
        decks,
        fc.infiniteStream(fc.nat(99)),
        async (change, deck, picks) => {
          // An edit may name a state that another has taken away.
          const played = await editedTable(editing, change, { deck, generator: GENERATOR }).catch(
            (error) => fc.pre(!/leads to no state/.test(error.message)) ?? Promise.reject(error),
          )
          const { analysis, chart, now, say, table } = played
          const { turns, positions, odds } = analysis.solution.value
          const turnNow = () => turns[lookUp(editing, positions, now())]
          say(bet('10'), 'round.start')

          const { plan } = turnNow() ?? {}
          expect(odds.ok).toBe(plan !== undefined)
          if (plan && depthOf(plan) < 3 && !figuresMet.has(JSON.stringify(plan)))
            expect(odds.value).toEqual(closeTo(freshDeckBruteForce(plan)))
          figuresMet.add(JSON.stringify(plan))

          for (let made = 0; made < 8 && !now().context.verdict; made++) {
            const before = now()
            const { value, context } = before
            const truth = cardsBruteForce(chart.resolveState({ value, context }))
            const turn = turnNow()
            const advice = turn
              ? adviseOn(turn.plan, { ...context.deal, seen: seenBefore(context) })
              : []
            const returns = advice.toSorted((a, b) => a.returns - b.returns || a.chance - b.chance)
            expect(
              Object.fromEntries(
                returns.map(({ choice, chance, returns }) => [choice, { chance, returns }]),
              ),
            ).toEqual(
              Object.fromEntries(
                Object.entries(truth).map(([choice, worth]) => [choice, closeTo(worth)]),
              ),
            )

            const events = [...PRESSES, ...PRESSES.slice(1), ...timerEvents(before)]
            const event = events[picks.next().value % events.length]
            say(event)
            const words = expectRule(
              analysis,
              before,
              nameOf(event),
              factsOf(before, event),
              before.can(event) ? now() : undefined,
            )
            if (!before.can(event)) continue
            expect([/is replaced/.test(words), /better hand/.test(words)]).toEqual([
              now().context.deal.moves.length > context.deal.moves.length,
              now().context.verdict !== null,
            ])
            expectTruth(played, context.money, 100_00)
          }
          table.close()
        },
      ),
      { ...SEEDED, numRuns: EDIT_COUNT, endOnFailure: true },
    )
  },
  EDIT_COUNT * 60_000,
)
