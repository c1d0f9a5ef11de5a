import type { AnyStateMachine } from 'xstate'
import { ALL_ROLLS, totalOf } from '../../../core/dice'
import DicePicker from '../../../ui/DicePicker.vue'
import { totalsText } from '../../../ui/wording'
import type { Setup } from '../../game'
import { multipleOf } from '../payout'
import { effectAt, stagesOf, totalsAt } from '../stages'
import { payTableOf } from './rule-book'

const MISSES = ['45', '13', '26', '55']
const rollOf = (total: number): string =>
  String(ALL_ROLLS.findLast((dice) => totalOf(dice) === total && dice[0] <= dice[1])?.join(''))
const totalIn = (roll: string): number => Number(roll[0]) + Number(roll[1])

/** The quickest win in each row of a chart's pay table, and each way to lose, with a Point of 6. */
function casesFor(chart: AnyStateMachine): Setup['cases'] {
  const stages = stagesOf(chart)
  const first = stages.ok ? stages.value.firsts[0] : undefined
  const six = effectAt(first, 6)?.next
  const misses = MISSES.filter((roll) => effectAt(six, totalIn(roll))?.next === six)
  const wins = payTableOf(chart).flatMap(({ name, multiple, isNatural, tier }) => {
    const [stage, count] = isNatural ? [first, 0] : [six, tier?.from ?? 1]
    const total = totalsAt(stage).wins.find(
      (one) => multipleOf(effectAt(stage, one)?.pays ?? 0, count) === multiple,
    )
    if (!total || (count > 1 && !misses.length)) return []
    const before = Array.from({ length: count }, (_, index) =>
      index ? misses[(index - 1) % misses.length] : '24',
    )
    return [[`${name}: ${multiple}×`, { dice: [...before, rollOf(total)].join() }] as const]
  })
  const losses = totalsAt(six).losses.map(
    (total) => [`Lose to ${totalsText([total])}`, { dice: `24,${rollOf(total)}` }] as const,
  )
  const over = losses
    .slice(0, 1)
    .map(([, parts]) => ['Game over', { ...parts, money: '10' }] as const)
  return Object.fromEntries([...wins, ...losses, ...over])
}

/** Its ready cases are those that this chart has. */
export function setupFor(chart: AnyStateMachine): Setup {
  return { parameter: 'dice', picker: DicePicker, betLabel: 'Bet', cases: casesFor(chart) }
}
