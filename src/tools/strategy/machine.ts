import { createMachine, type AnyStateMachine } from 'xstate'
import {
  BET_NAMES,
  type KeptBet,
  type Stage,
  type Strategy,
} from '../../games/casino-craps/strategy/chart'

/** The words for each thing that a stage can do with a win. */
export const WIN_NAMES = {
  collect: 'Collect it',
  press: 'Press the bet',
  'take-down': 'Take the bet down',
}

function betText({ bet, units, when, upTo }: KeptBet): string {
  const notes = [
    units === 'full' ? 'full' : `× ${units}`,
    upTo && `up to ${upTo}`,
    when && 'on a point',
  ]
  return `${BET_NAMES[bet]} ${notes.filter(Boolean).join(', ')}`
}

/** A diagram shows entry actions, so a stage's bets are named as those. They do nothing, and are never read back. */
function withWords(stage: Stage): object {
  const { bets = [], win = 'collect' } = stage.meta ?? {}
  return {
    ...stage,
    entry: [
      ...bets.map(betText),
      ...(win === 'collect' ? [] : [`${win.replace('-', ' ')} a winner`]),
    ],
  }
}

/** A strategy as a machine: to run, to draw, and to copy for Stately. */
export function machineOf(strategy: Strategy): AnyStateMachine {
  const states = Object.entries(strategy.states).map(([name, stage]) => [name, withWords(stage)])
  return createMachine({ ...strategy, states: Object.fromEntries(states) })
}
