// Follows one game of craps as the page shows it, whoever makes the presses.
import { betIn, changesFor, isRoll, standingAfter } from './craps-faults'
import { allowFor, view } from './patience'
import { numbersIn } from './words'

/** What is typed for the bonus. Each payout of it is in whole dollars. */
export const BET = 20

const sum = (faces) => faces.reduce((all, face) => all + face, 0)

/** Starts to follow a game, before its bet is staked. `earlier` games tell what a fixed bet is. */
export function watchGame(earlier = []) {
  const game = { before: view().money(), bet: undefined, totals: [], rolls: [] }
  let old

  return {
    game,

    /** For just before Roll. */
    willRoll() {
      old = { faces: view().dice().join(), outcome: view().label('outcome') }
    },

    /** For just after Roll. `due` is the total that the address lists, if it does. */
    async rolled(due) {
      await allowFor('the dice', (now) =>
        due ? sum(now.dice()) === due : isRoll(now.dice()) && now.dice().join() !== old.faces,
      )
      await allowFor('the dice to rest', (now) => now.stateOf('Roll') === 'enabled')
      const faces = view().dice()
      const totals = (game.totals = [...game.totals, due ?? sum(faces)])
      if (standingAfter(totals) === 'an open game')
        await allowFor('the Point', (now) => numbersIn(now.label('point')).includes(totals[0]))
      else await allowFor('the outcome', (now) => now.label('outcome') !== old.outcome)
      const roll = { totals, faces, point: view().label('point'), outcome: view().label('outcome') }
      game.rolls.push(roll)
      return roll
    },

    /** The game, with the money that it ended in. */
    async paid() {
      const bet = game.bet ?? betIn(earlier)
      const due = [true, false].flatMap((reading) => changesFor(game.totals, bet, reading))
      if (!Number.isNaN(game.before))
        await allowFor('the money', (now) =>
          bet ? due.includes(now.money() - game.before) : now.money() !== game.before,
        )
      return Object.assign(game, { after: view().money() })
    },
  }
}
