// A finished chart for examples/starter, to be copied over its src/machines/craps.ts.
import { assign, setup } from 'xstate'

interface Game {
  dice: number[]
  point: number | null
  outcome: string
  message: string
  money: number
  listed: number[][]
  bet: number
  rolls: number
}

const totalOf = ({ dice }: Game): number => dice.reduce((sum, face) => sum + face)
const die = (): number => 1 + Math.floor(Math.random() * 6)
const multipleOf = ({ rolls }: Game): number =>
  rolls === 1 ? 3 : rolls <= 5 ? 1.5 : rolls <= 9 ? 2 : 5
const CLEARED = { point: null, outcome: '', message: '', rolls: 0 }

/** Craps, with the bonus. */
export const crapsMachine = setup({
  types: {
    context: {} as Game,
    events: {} as { type: 'dice.roll' | 'game.new'; bet: number },
    input: {} as { listed: number[][] },
  },
  guards: { isSevenOrEleven: ({ context }) => [7, 11].includes(totalOf(context)) },
  actions: {
    roll: assign(({ context: { listed, rolls } }) => ({
      dice: listed[0] ?? [die(), die()],
      listed: listed.slice(1),
      rolls: rolls + 1,
    })),
    win: assign(({ context }) => ({
      outcome: 'You win.',
      money: context.money + context.bet * multipleOf(context),
    })),
  },
}).createMachine({
  context: ({ input: { listed } }) => ({ ...CLEARED, dice: [1, 1], money: 500, listed, bet: 0 }),
  initial: 'ready',
  on: { 'game.new': { target: '.ready', actions: assign(CLEARED) } },
  states: {
    ready: {
      on: {
        'dice.roll': {
          guard: ({ context, event }) => event.bet >= 1 && event.bet <= context.money,
          target: 'first-roll',
          actions: [
            assign(({ context, event: { bet } }) => ({ bet, money: context.money - bet })),
            'roll',
          ],
        },
      },
    },
    'first-roll': {
      always: [
        { guard: 'isSevenOrEleven', target: 'ended', actions: 'win' },
        { target: 'point', actions: assign({ point: ({ context }) => totalOf(context) }) },
      ],
    },
    point: { on: { 'dice.roll': { target: 'later-roll', actions: 'roll' } } },
    'later-roll': {
      always: [
        {
          guard: ({ context }) => totalOf(context) === context.point,
          target: 'ended',
          actions: 'win',
        },
        { guard: 'isSevenOrEleven', target: 'ended', actions: assign({ outcome: 'You lose.' }) },
        { target: 'point' },
      ],
    },
    ended: { on: { 'dice.roll': { actions: assign({ message: 'Press New Game.' }) } } },
  },
})
