// Judges games of craps by the dice that the page showed. Each `…Fault` gives its row's first, or nothing.
import { numbersIn, sayText, withoutNumbers } from './words'

/** How a game stands after rolls with these totals. */
export function standingAfter([first, ...later]) {
  if (first === 7 || first === 11) return 'a win'
  const last = later.find((total) => [first, 7, 11].includes(total))
  return !last ? 'an open game' : last === first ? 'a win' : 'a loss'
}

/** Whether a game keeps clear of the rules that differ from a casino's, where a mistake is C4's loss alone. */
export const isPlain = ({ totals: [first, ...later] }) =>
  ![2, 3, 12].includes(first) && !later.includes(11)

/** What a win may pay: the Point's own roll may count or not, and four rolls may be in either tier. */
function multiplesFor(totals) {
  if (totals.length === 1) return [3]
  const tiers = (count) => (count < 4 ? [1.5] : count === 4 ? [1.5, 2] : count < 9 ? [2] : [5])
  return [...new Set([...tiers(totals.length - 1), ...tiers(totals.length)])]
}

/** What a finished game may do to the account, with the stake kept beside the payout or not. */
export function changesFor(totals, bet, isStakeKept) {
  if (standingAfter(totals) === 'a loss') return [-bet]
  return multiplesFor(totals).map((multiple) => bet * (isStakeKept ? multiple : multiple - 1))
}

/** Whether these are the faces of two dice. */
export const isRoll = (faces) => faces.length === 2 && faces.every((face) => face >= 1 && face <= 6)

/** C2, where the rolls are not known: two dice, that between them show every face and not only doubles. */
export function diceFault(games) {
  const all = games.flatMap(({ rolls }) => rolls.map(({ faces }) => faces))
  const odd = all.find((faces) => !isRoll(faces))
  const expected = 'Two dice that show each roll'
  if (odd || all.length === 0) return { expected, seen: `Faces: ${odd?.join(' and ') || 'None'}` }
  const faces = [...new Set(all.flat())].sort()
  if (all.length >= 60 && faces.length < 6)
    return { expected, seen: `Only the faces ${faces.join(', ')} in ${all.length} rolls` }
  if (all.length >= 10 && all.every(([one, other]) => one === other))
    return { expected, seen: `Only doubles in ${all.length} rolls` }
}

/** C3. After a game that had a Point has ended, the label may say anything. */
export function pointFault(games) {
  for (const { totals, point } of games.flatMap(({ rolls }) => rolls).filter(isPlain)) {
    const seen = `${sayText(point)} after ${totals.join(', ')}`
    if (standingAfter(totals) === 'an open game') {
      if (!numbersIn(point).includes(totals[0]))
        return { expected: `The Point ${totals[0]} in its label`, seen }
    } else if (totals.length === 1 && numbersIn(point).length)
      return { expected: 'No number in the Point label after a Natural', seen }
  }
}

/** C4: the same words for two games that stand differently. */
export function outcomeFault(rolls) {
  const first = new Map()
  const say = ({ totals }) => `${standingAfter(totals)} after ${totals.join(', ')}`
  for (const roll of rolls) {
    const twin = first.get(withoutNumbers(roll.outcome)) ?? roll
    first.set(withoutNumbers(roll.outcome), twin)
    if (standingAfter(twin.totals) !== standingAfter(roll.totals))
      return {
        expected: `The outcome for ${say(roll)} to differ from that for ${say(twin)}`,
        seen: `${sayText(roll.outcome)}, and before: ${sayText(twin.outcome)}`,
      }
  }
}

/** The bet that was typed, or else the fixed one, which is what the first lost game cost. */
export function betIn(games) {
  const lost = games.find(({ totals }) => standingAfter(totals) === 'a loss')
  return games[0]?.bet ?? (lost && lost.before - lost.after)
}

/** C8. Either reading of the stake will do, if it is always the same. */
export function payoutFault(games) {
  const bet = betIn(games)
  if (!(bet > 0))
    return { expected: 'A lost game to cost its bet', seen: 'No loss took from the account' }
  let readings = [true, false]
  for (const { totals, before, after } of games) {
    const amounts = (reading) => changesFor(totals, bet, reading).map((change) => before + change)
    const due = [...new Set(readings.flatMap(amounts))].join(' or $')
    readings = readings.filter((one) => amounts(one).some((sum) => Math.abs(sum - after) < 0.005))
    if (readings.length === 0)
      return {
        expected: `$${due} after a bet of $${bet} from $${before}, and the rolls ${totals.join(', ')}`,
        seen: Number.isNaN(after) ? 'No amount' : `$${after}`,
      }
  }
}
