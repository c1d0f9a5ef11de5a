import { cardsChart } from '../../../machines/cards'
import { parseBet } from '../../core/bet'
import type { ChanceCase, Explorable, Facts, Reading } from '../../explorer/explorable'
import { textsToTry } from '../typed-bets'
import { controls } from './controls'
import { isReplaced, isUnreplaced, verdictOf } from './deal'
import { effects } from './effects'
import { parseLink } from './link'
import type { CardGame } from './rules'
import { cardsFormat } from './save'

/** The hand on which the chart shows who takes a tie. */
export const TIED: ChanceCase = { item: 'KS,QS,JS,KH,QH,JH,KC,QC,JC', words: 'a tied hand' }

/** A hand for each verdict. Each comes out the same whatever is replaced. */
const HANDS: ChanceCase[] = [
  { item: 'KS,QS,JS,2H,3H,4H,KC,QC,JC', words: 'a winning hand' },
  { item: '2S,3S,4S,KH,QH,JH,3C,4C,5C', words: 'a losing hand' },
  TIED,
  { item: 'AS,AH,AD,3S,3H,4S,AC,2S,2H', words: 'a hand that wins by rule 2' },
  { item: 'AS,AH,AD,2D,3H,4S,AC,2S,2H', words: 'a hand that loses by rule 2' },
]

/** What each of the game's guards reads. */
const READS: Record<string, readonly string[]> = {
  hadText: ['betText'],
  isBetValid: ['betText', 'money'],
  isCardUnreplaced: ['deal'],
  isOutOfMoney: ['money'],
}

function facts({ deal, verdict }: CardGame): Facts {
  const places = deal?.moves.map(({ position }) => position) ?? []
  return {
    Round: verdict ? 'settled' : deal ? 'in play' : 'not dealt',
    'Cards replaced': verdict ? 'none' : places.length,
    'Places replaced': (!verdict && places.sort().join(' and ')) || 'none',
  }
}

function purse({ betText, money, stake, deal, verdict }: CardGame): Facts {
  const bet = parseBet(betText, money)
  const amount = bet.ok ? bet.value : 0
  return {
    'Money left': money > 0 ? '$1 or more' : 'none',
    'All the money is staked': deal !== null && !verdict && stake === money,
    'Typed bet': bet.ok ? 'good' : betText ? 'bad' : 'empty',
    'Its share of the money':
      amount === money ? 'all' : 2 * amount > money ? 'over half' : 'up to half',
  }
}

function secrets({ deal, verdict }: CardGame): Facts {
  if (!deal || verdict) return { 'Your hand': 'none', 'Deciding rule': 'none' }
  const { winner, rule } = verdictOf(deal, 'push')
  return {
    'Your hand': { player: 'wins', dealer: 'loses', push: 'ties' }[winner],
    'Deciding rule': rule,
  }
}

function detailFor({
  path: [field, part, index, key],
  context,
  before,
  isTrusted,
}: Reading<CardGame>): string | undefined {
  const isOld = context.verdict !== null && context.verdict === before.verdict
  switch (field) {
    case 'deal':
      if ((part && part !== 'moves') || key === 'card') return 'the cards'
      if (index && index !== 'length') return 'Order of replacing'
      return isOld && (isTrusted || index) ? 'Last replaced' : undefined
    case 'verdict':
      return part && isOld ? 'Last verdict' : undefined
    case 'fresh':
      return 'Fresh deck'
    case 'money':
    case 'stake':
      return isTrusted ? undefined : 'an amount of money'
    default:
      return isTrusted ? undefined : `“${field}”`
  }
}

const placesIn = ({ deal }: CardGame): number[] => deal?.moves.map(({ position }) => position) ?? []

function whyNoRound({ deal, verdict }: CardGame): string | false {
  if (!deal) return 'no cards have been dealt'
  return verdict !== null && 'the round is already settled'
}

/** The card game, as the explorer plays it. No guard may see a card, so a few hands stand for all. */
export const exploring: Explorable<typeof cardsChart> = {
  chart: cardsChart,
  controls,
  parseLink,
  fields: cardsFormat.fields,
  worth: cardsFormat.worth,
  start: 'money=100',
  moves: {
    texts: ({ money }) => [...Object.values(textsToTry(money)), ''],
    describe(event, { deal, verdict }) {
      if (event.type !== 'card.replace') return undefined
      const isAgain = !verdict && isReplaced(deal?.moves ?? [], event.position)
      return { name: 'Replace Card', facts: { 'Already replaced': isAgain, Card: event.position } }
    },
  },
  chance: {
    parameter: 'cards',
    separator: ';',
    cases: () => HANDS,
    rig: (context, setup) => ({ ...context, stacks: setup?.stacks ?? [] }),
    fell: ({ name }) => (name === 'deal' ? {} : undefined),
  },
  facts,
  purse,
  secrets,
  isTrusted: (name, field) => READS[name]?.includes(field) ?? false,
  detailFor,
  details: {
    'Order of replacing': { of: (game) => placesIn(game).join(' then ') || 'none' },
    'Last replaced': { of: (game) => placesIn(game).sort().join(' and ') || 'none' },
    'Last verdict': {
      of: ({ verdict }) => (verdict ? `${verdict.winner} by rule ${verdict.rule}` : 'none'),
    },
    'Fresh deck': { of: ({ fresh }) => fresh },
  },
  effects,
  preconditions: {
    deal: ({ betText, money }) => !parseBet(betText, money).ok && 'the bet is not valid',
    replaceCard: (game, event) =>
      whyNoRound(game) ||
      (event.type === 'card.replace' &&
        !isUnreplaced(game.deal?.moves ?? [], event.position) &&
        'that card has been replaced'),
    settle: whyNoRound,
    reportRound: ({ verdict }) => !verdict && 'no round has been settled',
  },
}
