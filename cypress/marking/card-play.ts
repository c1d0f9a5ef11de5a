// The moves of the card game, as both groups of its rows make them.
import { allowFor, look, open, press, typeBet } from './driver'
import { cardName, isFace } from './view'

/** The three buttons, left to right. */
export const REPLACE = ['Replace Card 1', 'Replace Card 2', 'Replace Card 3']

/** The five buttons that play a round. */
export const GAME_BUTTONS = ['Start', 'Result', ...REPLACE]

/** A win that no mistake about the close hands would misjudge, and two cards to draw. */
export const WIN = 'KS,QH,9D,AC,2S,3H,7C,6D'

/** Such a loss. */
export const LOSS = 'AH,2D,3C,KC,QS,9H,5S,4D'

/** The names of the cards in a link's list. */
export const namesIn = (list) => list.split(',').map(cardName)

/** The hooks that tell a card game from some other page. */
export const CARD_HOOKS = {
  buttons: GAME_BUTTONS,
  labels: ['message', 'money', 'player-cards', 'dealer-cards'],
}

/** Loads the game with one list of cards for each round, or with none for a shuffled deck. */
export function openCards(...rounds) {
  open(
    `#/cards${rounds.length ? `?cards=${rounds.join(';')}` : ''}`,
    (view) => GAME_BUTTONS.some(view.button) && CARD_HOOKS.labels.some(view.part),
  )
}

/** Bets and presses Start, then lets the cards arrive. */
export function start(bet = 1) {
  typeBet(bet)
  look((before) => {
    const old = before.hand('player').join()
    press('Start')
    allowFor('the deal', (view) => {
      const hand = view.hand('player')
      return hand.join() !== old && hand.every(isFace) && view.stateOf('Result') === 'enabled'
    })
  })
}

/** Presses Result, then lets the round end. */
export function result() {
  look((before) => {
    const message = before.label('message')
    press('Result')
    allowFor('the dealer’s cards', (view) => view.hand('dealer').filter(isFace).length === 3)
    allowFor('the result', (view) => view.label('message') !== message)
  })
}

/** Presses a Replace button for the sake of another row, and tells `next` whether the hand changed. */
export function tryReplace(name, next = () => {}) {
  allowFor(`${name} to be on`, (view) => view.stateOf(name) === 'enabled')
  look((before) => {
    const old = before.hand('player').join()
    if (before.stateOf(name) !== 'enabled') return next(false)
    press(name)
    allowFor(name, (view) => view.hand('player').join() !== old)
    look((view) => next(view.hand('player').join() !== old, view))
  })
}
