import { closureText } from '../controls'
import { isBroke, type CasinoGame, type Roll } from '../rules'
import { isOff, stakeOn, totalStaked } from '../layout'
import { callOf, settle, sumUp, type Item } from '../settle'
import { BOXES, isBox, spotOf, termsOf, type Point, type SpotId } from '../spots'
import { totalOf } from '../../../core/dice'
import { formatMoney } from '../../../core/money'

const nameOf = (spot: SpotId): string => spotOf(spot).name

/** `7:6`. Line odds have no price until there is a point. */
export function paysText(id: SpotId, point: Point): string {
  const spot = spotOf(id)
  return spot.backs && spot.opens === 'point' && point === null
    ? 'true odds'
    : termsOf(spot, point).pays.join(':')
}

/** The stickman's call: the total, and what it means for the puck. */
export function callText({ dice, point }: Roll): string {
  const total = totalOf(dice)
  const way = dice[0] === dice[1] ? 'hard' : 'easy'
  const rolled = isBox(total) && total % 2 === 0 ? `${total} the ${way} way` : String(total)
  return {
    natural: `${total}, a natural.`,
    craps: `${total}, craps.`,
    'point-set': `${rolled}: the point is ${total}.`,
    'point-made': `${rolled}: the point is made!`,
    'seven-out': '7, seven out.',
    'roll-on': `${rolled}; the point is still ${point}.`,
  }[callOf(point, total)]
}

/** The last roll's items, and then the bets that it would have settled had they not been off. */
export function itemTexts({ last, earlier }: CasinoGame): string[] {
  if (!last) return []
  const total = totalOf(last.dice)
  const untouched = earlier.filter(({ spot }) => !last.items.some((item) => item.spot === spot))
  const resting = untouched.filter(({ spot }) => isOff(spot, last.point))
  const spared = settle({ point: BOXES[0], bets: resting }, last.dice).items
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

function rollText(game: CasinoGame, roll: Roll): string {
  const { net } = sumUp(roll.items)
  const [only, ...others] = itemTexts(game)
  const sum = net
    ? `You ${net > 0 ? 'win' : 'lose'} ${formatMoney(Math.abs(net))} in all.`
    : roll.items.some((item) => item.net)
      ? 'You break even.'
      : 'Nothing is won or lost.'
  const detail = others.length ? sum : only ? `${only}.` : ''
  const next = isBroke(game)
    ? 'Game over: press Reset account.'
    : game.bets.length
      ? 'Roll again.'
      : 'Bet again.'
  return [callText(roll), detail, next].filter(Boolean).join(' ')
}

/** The casino table's message, in words. */
export function messageText(game: CasinoGame): string {
  const { message, last, bets, money } = game
  switch (message.code) {
    case 'place-bets':
    case 'rolled':
      if (last) return rollText(game, last)
      return bets.length
        ? 'Add more bets, or press Roll.'
        : 'Choose a chip and press a spot. The Pass Line is a good start.'
    case 'placed':
      return `${nameOf(message.spot)} now holds ${formatMoney(stakeOn(bets, message.spot))}. Add more, or press Roll.`
    case 'undone':
      return `Took ${formatMoney(message.amount)} back from ${nameOf(message.spot)}.`
    case 'taken-down': {
      const names =
        message.bets.length > 2
          ? `${message.bets.length} bets`
          : message.bets.map(({ spot }) => nameOf(spot)).join(' and ')
      return `Took down ${names}: ${formatMoney(totalStaked(message.bets))} back.`
    }
    case 'repeated': {
      const skipped = message.skipped.length
        ? ` Skipped ${message.skipped.map(nameOf).join(', ')}.`
        : ''
      return (
        (message.amount
          ? `Put ${formatMoney(message.amount)} back up.`
          : 'Nothing to put back up.') + skipped
      )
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
