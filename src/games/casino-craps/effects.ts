import { formatMoney } from '../../core/money'
import type { ActionRun, Effect } from '../../explorer/explorable'
import { callIn, roundOf, STARTING_MONEY, type CasinoGame } from './rules'
import { moveText } from './wording'

type Run = ActionRun<CasinoGame>

const CALLS = {
  natural: 'It is a natural: Pass wins.',
  craps: 'It is craps: Pass loses.',
  'point-set': 'It sets the point.',
  'point-made': 'The point is made: Pass wins.',
  'seven-out': 'The shooter is out: Pass loses.',
  'roll-on': 'Pass is not decided.',
}

const settling: Effect<CasinoGame> = {
  rule: ({ after: { last } }) => (last ? CALLS[callIn(last)] : ''),
  told: ({ after }) => moveText(after),
  reports: ({ after }) => [{ type: 'round.settled', round: roundOf(after) }],
}

/** The actions that change the bets, or say why not. Each leaves a message that tells what it did. */
const MOVES =
  'placeChip refuseChip explainSpot explainBroke takeDown undoMove reduceBet turnBet raiseBets refuseRaise setRules clearBets repeatBets refuseRepeat'

function moveEffect(name: string): [string, Effect<CasinoGame>] {
  return [name, { rule: () => `It runs “${name}”.`, told: ({ after }) => moveText(after) }]
}

function openText({ before, after }: Run): string {
  if (String(before.open) === String(after.open)) return ''
  const names = after.open.map((bets) => (bets === 'line' ? 'line' : 'Come'))
  return names.length
    ? `The ${names.join(' and ')} bets are open.`
    : 'The line and Come bets are shut.'
}

/** What each of the casino's actions means to a player. */
export const effects: Record<string, Effect<CasinoGame>> = {
  ...Object.fromEntries(MOVES.split(' ').map(moveEffect)),
  roll: {},
  settle: settling,
  rollAndSettle: settling,
  puckOn: {},
  puckOff: {},
  openBets: { rule: openText },
  resetAccount: {
    rule: () => 'The account is reset.',
    told: () => `You have a fresh ${formatMoney(STARTING_MONEY)}.`,
    reports: () => [{ type: 'money.reset' }],
  },
}
