// @vitest-environment happy-dom
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { crapsBruteForce, timerEvents } from '../../../test-support/brute-force'
import { SEEDED } from '../../../test-support/play'
import { CRAPS_EDITS, EDIT_COUNT } from '../../../test-support/random-edits'
import { editedTable, expectRule, expectTruth } from '../../../test-support/statements'
import { meanReturn } from '../../core/payouts'
import { generatorFromSeed } from '../../core/seed'
import { lookUp } from '../../explorer/position'
import { editing } from './editing'
import { crapsFigures } from './odds'

const MONEY = 5000_00
const NAMES = { 'dice.roll': 'Roll', 'game.new': 'New Game' }
const nameOf = ({ type }) => NAMES[type] ?? 'Wait 3 s'
const closeTo = ({ chance, returns }) => ({
  chance: expect.closeTo(chance, 9),
  returns: expect.closeTo(returns, 9),
})

function factsOf({ context }, dice) {
  const { stake, outcome, point, rolls, lives, misses } = context
  const total = dice && dice[0] + dice[1]
  const isNewGame = outcome || !point
  return {
    ...{ lives, misses, Staked: stake > 0, 'Last game': outcome?.result ?? 'none' },
    ...{ Point: isNewGame ? 'none' : point, 'Rolls so far': rolls.length },
    ...{ 'Typed bet': 'good', 'It is all the money': false },
    ...{ 'Money left': '$1 or more', 'Money afterwards': '$1 or more' },
    ...(dice && { Total: total === point ? 'the Point' : total, Doubles: dice[0] === dice[1] }),
    ...(dice && { 'First die': dice[0], 'Second die': dice[1] }),
  }
}

test(
  'after any edit, every figure, every piece of advice and every statement is true of real games',
  async () => {
    await fc.assert(
      fc.asyncProperty(
        CRAPS_EDITS,
        fc.nat(),
        fc.infiniteStream(fc.nat(99)),
        async (change, seed, picks) => {
          const played = await editedTable(editing, change, {
            money: MONEY,
            generator: generatorFromSeed(`${seed}`),
          })
          const { analysis, chart, now, say, table } = played
          const [solution, bruteForce] = [analysis.solution.value, crapsBruteForce()]
          const truthAt = ({ value, context }) => bruteForce(chart.resolveState({ value, context }))
          expect(analysis.solution.problem ?? solution.odds.problem ?? solution.odds.value).toEqual(
            closeTo(truthAt(now())),
          )
          expect(meanReturn(crapsFigures(solution).payouts).valueOf()).toBeCloseTo(
            truthAt(now()).returns,
            9,
          )

          for (let made = 0; made < 150; made++) {
            const [before, truth] = [now(), truthAt(now())]
            const { best } = solution.stages[lookUp(editing, solution.positions, before)]
            expect(best).toMatchObject(closeTo(truth))
            const advised = truth.moves.filter(({ event }) => best.way.startsWith(nameOf(event)))
            expect(Math.max(...advised.map(({ returns }) => returns))).toBeCloseTo(truth.returns, 9)

            const events = [
              ...Array(4).fill({ type: 'dice.roll' }),
              { type: 'game.new' },
              ...timerEvents(before),
            ]
            const event = events[picks.next().value % events.length]
            const message = say(event)
            const { dice, cup, outcome } = now().context
            const rolled = cup === before.context.cup ? undefined : dice
            const words = expectRule(
              analysis,
              before,
              nameOf(event),
              factsOf(before, rolled),
              before.can(event) ? now() : undefined,
            )
            if (!before.can(event)) continue
            const ended = outcome === before.context.outcome ? null : outcome
            expect(/You get ([\d.]+)×|You lose/.exec(words)?.[0]).toBe(
              ended?.result === 'won'
                ? `You get ${ended.multiple}×`
                : (ended ?? undefined) && 'You lose',
            )
            expect(/You rolled (\d+)/.exec(message)?.[1]).toBe(rolled && `${rolled[0] + rolled[1]}`)
            expectTruth(played, before.context.money + before.context.stake, MONEY)
          }
          table.close()
        },
      ),
      { ...SEEDED, numRuns: EDIT_COUNT, endOnFailure: true },
    )
  },
  EDIT_COUNT * 60_000,
)
