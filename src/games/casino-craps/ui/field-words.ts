import { diceWords, inDollars, listOf, type FieldWords } from '../../../core/field-words'
import { formatGain, formatMoney } from '../../../core/money'
import type { Bet, Item } from '../settle'
import { spotOf, type SpotId } from '../spots'
import { rulesText } from '../table-rules'

const spotText = (spot: SpotId): string => spotOf(spot).name

function betText({ spot, stake, fee, isTurned, hits }: Bet): string {
  const notes = [
    fee && `${formatMoney(fee)} commission`,
    isTurned && 'turned',
    hits?.length && `has ${hits.join(', ')}`,
  ].filter(Boolean)
  return `${formatMoney(stake)} on ${spotText(spot)}${notes.length ? ` (${notes.join('; ')})` : ''}`
}

function itemText({ spot, result, net }: Item): string {
  return `${spotText(spot)} ${result}${net ? ` ${formatGain(net)}` : ''}`
}

/** Dollars for cents, each spot by its name on the felt, and each roll as its two faces. */
export const fieldWords: FieldWords = {
  ...inDollars('money', 'chip', 'amount', 'unit', 'limit'),
  spot: spotText,
  spots: listOf(spotText),
  skipped: listOf(spotText),
  bets: listOf(betText),
  earlier: listOf(betText),
  items: listOf(itemText),
  undo: ({ length }: readonly unknown[]) => `${length} ${length === 1 ? 'move' : 'moves'}`,
  rules: rulesText,
  dice: diceWords,
  recent: listOf(diceWords),
  listed: listOf(diceWords),
}
