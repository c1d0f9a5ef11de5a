import { totalOf } from '../../core/dice'
import { DOLLAR, formatMoney } from '../../core/money'
import { closureText } from './controls'
import { betOn, stakeOn, type Closure } from './layout'
import { whyNot } from './plans'
import { callIn, isBroke, tableOf, type CasinoGame, type Roll } from './rules'
import { isOff, settleAsUsual, sumUp, worksOnComeOut, type Item } from './settle'
import { spotOf, type SpotId } from './spots'
import { rulesText } from './table-rules'
import { BOXES, isBox } from './terms'
import { unitHint } from './spot-wording'

const nameOf = (spot: SpotId): string => spotOf(spot).name
const namesOf = (spots: readonly SpotId[]): string =>
  spots.length > 2 ? `${spots.length} bets` : spots.map(nameOf).join(' and ')

const WHY_SKIPPED: Record<Closure | 'over-limit' | 'under-minimum', string> = {
  shut: 'not open here',
  'needs-come-out': 'only on the come-out',
  'needs-point': 'no point is on',
  'needs-bet': 'no bet to back',
  'needs-seven': 'only after a 7',
  'needs-new-shooter': 'only for a new shooter',
  travelled: 'only a roll puts it there',
  'over-limit': 'over its limit',
  'under-minimum': 'under the minimum',
}

/** The skipped spots, gathered by reason. */
function skippedText(game: CasinoGame, skipped: readonly SpotId[]): string {
  const byReason = new Map<string, SpotId[]>()
  for (const spot of skipped) {
    const why = WHY_SKIPPED[whyNot(tableOf(game), betOn(game.earlier, spot)) ?? 'needs-bet']
    byReason.set(why, [...(byReason.get(why) ?? []), spot])
  }
  return [...byReason].map(([why, spots]) => `${namesOf(spots)} (${why})`).join(', ')
}

/** With nothing down and too little for the minimum, only the centre bets are left. */
function shortText({ money, bets, rules }: CasinoGame): string | undefined {
  const minimum = rules.minimum * DOLLAR
  if (bets.length > 0 || money >= minimum) return undefined
  return `${formatMoney(money)} is under the ${formatMoney(minimum)} minimum: play a centre bet, or Reset account in My bets.`
}

function placedText(game: CasinoGame, spot: SpotId, isRaised = false): string {
  const bet = betOn(game.bets, spot)
  const hint = unitHint(game, bet)
  const notes = `${isRaised ? ', the table’s minimum' : ''}${bet.fee ? `, with ${formatMoney(bet.fee)} commission` : ''}`
  return `${nameOf(spot)} now holds ${formatMoney(bet.stake)}${notes}.${hint ? ` Tip: ${hint}.` : ''}`
}

/** The stickman's call: the total, and what it means for the puck. */
export function callText(roll: Roll): string {
  const { dice, point } = roll
  const total = totalOf(dice)
  const way = dice[0] === dice[1] ? 'hard' : 'easy'
  const rolled = isBox(total) && total % 2 === 0 ? `${total} the ${way} way` : String(total)
  return {
    natural: `${total}, a natural.`,
    craps: `${total}, craps.`,
    'point-set': `${rolled}: the point is ${total}.`,
    'point-made': `${rolled}: the point is made!`,
    'seven-out': total === 7 ? '7, seven out.' : `${total}, and the shooter is out.`,
    'roll-on': point ? `${rolled}; the point is still ${point}.` : `${rolled}; still coming out.`,
  }[callIn(roll)]
}

/** The last roll's items, and then the bets that it would have settled had they not been off. */
export function itemTexts({ last, earlier, rules }: CasinoGame): string[] {
  if (!last) return []
  const total = totalOf(last.dice)
  const untouched = earlier.filter(({ spot }) => !last.items.some((item) => item.spot === spot))
  const resting = untouched.filter((bet) => isOff(bet, last.point))
  const spared = settleAsUsual({ point: BOXES[0], bets: resting, rules }, last.dice).items
  return [
    ...last.items.map((item) => itemText(item, total)),
    ...spared.map(({ spot }) => `${nameOf(spot)} was off`),
  ]
}

/** What a roll of `total` did to one bet. */
export function itemText({ spot, stake, result, net }: Item, total: number): string {
  const texts = {
    won: `won ${formatMoney(net)}${spotOf(spot).staysUp ? ' and stays up' : ''}`,
    lost: `lost ${formatMoney(stake)}`,
    pushed: `pushed, ${formatMoney(stake)} back`,
    returned: `off, ${formatMoney(stake)} returned`,
    moved: `moved to ${total}`,
  }
  return `${nameOf(spot)} ${texts[result]}`
}

/** What the last roll won or lost. It is empty if it touched no bet. */
function resultText(game: CasinoGame, roll: Roll): string {
  const { net } = sumUp(roll.items)
  const [only, ...others] = itemTexts(game)
  const sum = net
    ? `You ${net > 0 ? 'win' : 'lose'} ${formatMoney(Math.abs(net))} in all.`
    : roll.items.some((item) => item.net)
      ? 'You break even.'
      : 'Nothing is won or lost.'
  return others.length ? sum : only ? `${only}.` : ''
}

/** What the standard table asks the player to do next, if it asks anything. */
function promptText(game: CasinoGame): string {
  const { message, last, bets, money } = game
  const add = (more: string): string => (money < DOLLAR ? 'Press Roll.' : `${more}, or press Roll.`)
  if (message.code === 'placed')
    return unitHint(game, betOn(bets, message.spot)) ? '' : add('Add more')
  if (['inside', 'outside', 'across'].includes(message.code)) return add('Add more')
  if (message.code !== 'place-bets' && message.code !== 'rolled') return ''
  if (!last)
    return bets.length
      ? add('Add more bets')
      : (shortText(game) ?? 'Choose a chip and press a spot. The Pass Line is a good start.')
  if (isBroke(game)) return 'Game over: press Reset account.'
  return (
    shortText(game) ?? (bets.length || game.rules.watch === 'yes' ? 'Roll again.' : 'Bet again.')
  )
}

/** The standard casino table's message, in words. */
export function messageText(game: CasinoGame): string {
  return `${moveText(game)} ${promptText(game)}`.trim()
}

/** What the latest move or roll did, or why it was refused. */
export function moveText(game: CasinoGame): string {
  const { message, last, bets, money } = game
  switch (message.code) {
    case 'place-bets':
    case 'rolled':
      return last ? `${callText(last)} ${resultText(game, last)}`.trim() : ''
    case 'placed':
      return placedText(game, message.spot, message.isRaised)
    case 'undone':
      if (message.amount < 0)
        return `Took ${formatMoney(-message.amount)} back from ${namesOf(message.spots)}.`
      return `Put ${namesOf(message.spots)} back as before${message.amount ? `, for ${formatMoney(message.amount)}` : ''}.`
    case 'taken-down':
      return `Took down ${namesOf(message.spots)}: ${formatMoney(-message.amount)} back.`
    case 'reduced':
      return `Took ${formatMoney(-message.amount)} off ${namesOf(message.spots)}.`
    case 'turned':
      return `${nameOf(message.spot)} is now ${worksOnComeOut(betOn(bets, message.spot)) ? 'on' : 'off'} for come-out rolls.`
    case 'odds':
      return `Added ${formatMoney(message.amount)} in odds, on ${namesOf(message.spots)}.`
    case 'pressed': {
      const [only, ...others] = message.spots
      const now =
        only && !others.length
          ? `to ${formatMoney(stakeOn(bets, only))}`
          : `by ${formatMoney(message.amount)}`
      return `Pressed ${namesOf(message.spots)} ${now}.`
    }
    case 'inside':
    case 'outside':
    case 'across':
      return `Placed ${formatMoney(message.amount)} ${message.code}.`
    case 'rules-set':
      return shortText(game) ?? `Now ${rulesText(game.rules)}.`
    case 'repeated': {
      const put = message.amount
        ? `Put ${formatMoney(message.amount)} back up.`
        : 'Nothing to put back up.'
      return message.skipped.length ? `${put} Skipped ${skippedText(game, message.skipped)}.` : put
    }
    case 'refused-closed':
      return closureText(message.spot, message.why)
    case 'refused-limit':
      return `That chip is over the limit: ${nameOf(message.spot)} can hold ${formatMoney(message.limit)}.`
    case 'refused-money':
      return `That takes ${formatMoney(message.amount)}, which is more than your ${formatMoney(money)}.`
    case 'refused-broke':
      return 'You have less than $1. Press Reset account.'
  }
}
