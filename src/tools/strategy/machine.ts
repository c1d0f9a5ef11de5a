import { createMachine, type AnyStateMachine } from 'xstate'
import {
  BET_NAMES,
  type KeptBet,
  type Stage,
  type Strategy,
} from '../../games/casino-craps/strategy/chart'
import { print } from '../statechart/print'

/** The words for each thing that a stage can do with a win. */
export const WIN_NAMES = {
  collect: 'Collect it',
  press: 'Press the bet',
  'take-down': 'Take the bet down',
}

function betText({ bet, units, when, upTo, comeOut }: KeptBet): string {
  const notes = [
    units === 'full' ? 'full' : `× ${units}`,
    upTo && `up to ${upTo}`,
    when && 'on a point',
    comeOut && `${comeOut} for the come-out`,
  ]
  return `${BET_NAMES[bet]} ${notes.filter(Boolean).join(', ')}`
}

/** XState keys states and transitions by name, so where their order matters it is written out beside them. */
function metaWith(meta: object | undefined, order: string[]): { meta?: object } {
  return order.length > 1 ? { meta: { ...meta, order } } : { meta }
}

/** A diagram shows entry actions, so a stage's bets are named as those. They do nothing, and are never read back. */
function stateOf({ description, type, meta, on }: Stage): object {
  const { bets = [], win = 'collect' } = meta ?? {}
  return {
    description,
    type,
    ...metaWith(meta, on?.map(({ event }) => event) ?? []),
    on: on && Object.fromEntries(on.map(({ event, target }) => [event, target])),
    entry: [
      ...bets.map(betText),
      ...(win === 'collect' ? [] : [`${win.replace('-', ' ')} a winner`]),
    ],
  }
}

/** A strategy as a machine: to run, to draw, and to copy for Stately. */
export function machineOf({ states, ...strategy }: Strategy): AnyStateMachine {
  return createMachine({
    ...strategy,
    ...metaWith(
      undefined,
      states.map(({ name }) => name),
    ),
    states: Object.fromEntries(states.map((stage) => [stage.name, stateOf(stage)])),
  })
}

/** A strategy to edit as text. Its transitions stay in lists, so that no formatter can change their priority. */
export function textOf({ states, ...strategy }: Strategy): string {
  const keyed = Object.fromEntries(states.map(({ name, ...stage }) => [name, stage]))
  return `${print({ ...strategy, states: keyed })}\n`
}
