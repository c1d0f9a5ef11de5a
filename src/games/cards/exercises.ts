import { statesIn } from '../../core/nesting'
import type { Exercise } from '../editing'

/** Four of the six. The others are at craps. */
export const exercises: Exercise[] = [
  {
    number: 1,
    idea: 'A transition',
    title: 'One replacement only',
    task: 'A button is on only where the chart has a transition for its event. Let the player replace one card, and no more.',
    hint: 'Delete the card.replace transition of replaced-once.',
    answer(state) {
      delete state('replaced-once').on
    },
  },
  {
    number: 3,
    idea: 'always',
    title: 'The result shows itself',
    task: 'An always transition needs no event. After two replacements there is nothing left to decide, so settle the round without a press of Result.',
    hint: 'Give replaced-twice an always with the target #cards.settling and the actions of round.result.',
    answer(state) {
      state('replaced-twice').always = [
        { target: '#cards.settling', actions: ['settle', 'reportRound'] },
      ]
    },
    faultInForm: ({ root }) =>
      statesIn(root).filter(({ always }) => always?.length).length < 2 &&
      'That works, but do it with an always.',
  },
  {
    number: 4,
    idea: 'after',
    title: 'The next round deals itself',
    task: 'An after transition is taken once its state has lasted so many milliseconds. Two seconds after a result, deal again with the same bet, if the money still covers it.',
    hint: "Give evaluated after: { 2000: { guard: 'isBetValid', target: '#cards.in-round', actions: 'deal' } }.",
    answer(state) {
      state('evaluated').after = {
        2000: [{ guard: 'isBetValid', target: '#cards.in-round', actions: ['deal'] }],
      }
    },
  },
  {
    number: 5,
    idea: 'A parent state',
    title: 'Walk away from a round',
    task: 'A parent’s transitions hold in all of its children. Let New Game work at any moment of a round, by writing just one more transition.',
    hint: 'Give in-round a game.new with the target between-rounds and the actions newGame and reportReset.',
    answer(state) {
      state('in-round').on = {
        ...state('in-round').on,
        'game.new': [{ target: 'between-rounds', actions: ['newGame', 'reportReset'] }],
      }
    },
    faultInForm: ({ root }) =>
      [root, ...statesIn(root)].filter(({ transitions }) => transitions.has('game.new')).length >
        2 && 'That works, but game.new is written more than twice. Move it to a parent.',
  },
]
