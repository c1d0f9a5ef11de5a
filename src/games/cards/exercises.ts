import type { cardsChart, CardsEvent } from '../../../machines/cards'
import { stateOf, statesIn } from '../../core/nesting'
import type { Exercise } from '../editing'
import { POSITIONS, type Position } from './deal'

/** A deck that wins whatever is replaced. */
export const WIN = 'KS,QS,JS,2H,3H,4H,KC,QC'

/** A deck that loses whatever is replaced. */
export const LOSE = '2S,3S,4S,KH,QH,JH,3C,4C'

const LINK = `cards=${WIN};${LOSE};${WIN}`
const DEAL: CardsEvent[] = [{ type: 'bet.edit', text: '10' }, { type: 'round.start' }]
const RESULT = { type: 'round.result' } as const
const NEW_GAME = { type: 'game.new' } as const
const replace = (position: Position): CardsEvent => ({ type: 'card.replace', position })

/** Four of the five. The one on guards is at craps. */
export const exercises: Exercise<typeof cardsChart>[] = [
  {
    number: 1,
    idea: 'A transition',
    title: 'One replacement only',
    task: 'A button is on only where the chart has a transition for its event. Let the player replace one card, and no more.',
    hint: 'Delete the card.replace transition of replaced-once.',
    check(play) {
      if (!POSITIONS.every((position) => play(LINK, ...DEAL).can(replace(position))))
        return 'The first replacement must still be allowed.'
      const once = play(LINK, ...DEAL, replace(1))
      if (POSITIONS.some((position) => once.can(replace(position))))
        return 'A second card can still be replaced.'
      if (!once.can(RESULT)) return 'Result must still be on after one replacement.'
    },
  },
  {
    number: 3,
    idea: 'always',
    title: 'The result shows itself',
    task: 'An always transition needs no event. After two replacements there is nothing left to decide, so settle the round without a press of Result.',
    hint: 'Give replaced-twice an always with the target #cards.settling and the actions of round.result.',
    check(play) {
      const once = play(LINK, ...DEAL, replace(1))
      if (once.context.verdict || !once.can(RESULT))
        return 'After one replacement the round must still wait for Result.'
      const twice = play(LINK, ...DEAL, replace(1), replace(2))
      if (twice.context.money !== 110_00)
        return 'After two replacements the round is not yet settled.'
      if (!twice.can({ type: 'round.start' })) return 'Start must be on again afterwards.'
      if (statesIn(twice.machine.root).filter(({ always }) => always?.length).length < 2)
        return 'That works, but do it with an always.'
    },
  },
  {
    number: 4,
    idea: 'after',
    title: 'The next round deals itself',
    task: 'An after transition is taken once its state has lasted so many milliseconds. Two seconds after a result, deal again with the same bet, if the money still covers it.',
    hint: "Give evaluated after: { 2000: { guard: 'isBetValid', target: '#cards.in-round', actions: 'deal' } }.",
    check(play) {
      if (!play(LINK, ...DEAL, RESULT).context.verdict)
        return 'The result must stay on show for a while first.'
      const next = play(LINK, ...DEAL, RESULT, 'wait')
      if (next.context.verdict || !next.can(RESULT))
        return 'Waiting after a result deals nothing yet.'
    },
  },
  {
    number: 5,
    idea: 'A parent state',
    title: 'Walk away from a round',
    task: 'A parent’s transitions hold in all of its children. Let New Game work at any moment of a round, by writing just one more transition.',
    hint: 'Give in-round a game.new with the target between-rounds and the actions newGame and reportReset.',
    check(play, chart) {
      for (const moves of [[], [replace(1)], [replace(1), replace(2)]]) {
        if (play(LINK, ...DEAL, ...moves, NEW_GAME).context.deal)
          return `New Game does nothing in ${stateOf(play(LINK, ...DEAL, ...moves))}.`
      }
      const written = [chart.root, ...statesIn(chart.root)].filter(({ transitions }) =>
        transitions.has('game.new'),
      )
      if (written.length > 2)
        return 'That works, but game.new is written more than twice. Move it to a parent.'
    },
  },
]
