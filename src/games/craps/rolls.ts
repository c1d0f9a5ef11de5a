import { transition } from 'xstate'
import { crapsChart } from '../../../machines/craps'
import { ALL_ROLLS, totalOf, type Dice } from '../../core/dice'
import { DOLLAR } from '../../core/money'
import { snapshotAt } from '../../core/game-state'
import { openGame, type CrapsGame } from './rules'

/** What one roll does to a game. */
export type RollEffect = 'win' | 'lose' | 'roll-on'

function askChart(point: number | null, total: number): RollEffect {
  const listed = ALL_ROLLS.filter((dice) => totalOf(dice) === total)
  const game = { ...openGame({ listed }), point, stake: DOLLAR }
  const before = snapshotAt(crapsChart, { state: point ? 'point' : 'come-out', context: game })
  const [after] = transition(before.machine, before, { type: 'dice.roll' })
  const { outcome } = after.context as CrapsGame
  if (!outcome) return 'roll-on'
  return outcome.result === 'won' ? 'win' : 'lose'
}

const answers = new Array<RollEffect | undefined>(13 * 13)

/**
 * Which totals win and lose is written only in the chart, so the coach and the lab ask it, once for
 * each case. A `point` of null means that this is the first roll.
 */
export function judgeRoll(point: number | null, total: number): RollEffect {
  return (answers[13 * (point ?? 0) + total] ??= askChart(point, total))
}

/** Plays a game's rolls until one ends it, and gives its Point and its end. */
export function followRolls(rolls: readonly Dice[]): { point: number | null; end: RollEffect } {
  let point: number | null = null
  for (const dice of rolls) {
    const end = judgeRoll(point, totalOf(dice))
    if (end !== 'roll-on') return { point, end }
    point ??= totalOf(dice)
  }
  return { point, end: 'roll-on' }
}
