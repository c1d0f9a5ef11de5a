import { totalOf } from '../../core/dice'
import { formatMoney } from '../../core/money'
import type { GameReport } from '../../core/round'
import type { ActionRun, Effect } from '../../explorer/explorable'
import { refusalText } from '../../core/wording'
import { roundOf, STARTING_MONEY, type CrapsGame, type CrapsRound } from './rules'

type Run = ActionRun<CrapsGame>

/** A new stake gives up one that has a Point. A fresh account gives up any that has had a roll. */
function isForfeit({ name, before: { stake, point, rolls } }: Run): boolean {
  return stake > 0 && (name === 'stakeBet' ? point !== null : rolls.length > 0)
}

const forfeitIn = (run: Run): GameReport<CrapsRound>[] =>
  isForfeit(run)
    ? [{ type: 'round.settled', round: { ...roundOf(run.before), isForfeit: true } }]
    : []
const settled = ({ after }: Run): GameReport<CrapsRound>[] => [
  { type: 'round.settled', round: roundOf(after) },
]
const forfeitText = (run: Run): string =>
  isForfeit(run) ? `You forfeited ${formatMoney(run.before.stake)}. ` : ''

/** What each of craps' actions means to a player. */
export const effects: Record<string, Effect<CrapsGame>> = {
  editBet: {},
  refuseBet: {
    rule: () => 'The bet is refused.',
    told: ({ after: { message } }) =>
      message.code === 'refused' ? refusalText(message.refusal) : '',
  },
  stakeBet: {
    rule: (run) => `${isForfeit(run) ? 'The stake is forfeited. ' : ''}The bet is staked.`,
    told: (run) => `${forfeitText(run)}${formatMoney(run.after.stake)} is staked.`,
    reports: forfeitIn,
  },
  roll: {
    told: ({ after: { dice } }) => (dice ? `You rolled ${totalOf(dice)}.` : ''),
  },
  setPoint: {
    rule: () => 'The total becomes the Point.',
    told: ({ after }) => `The Point is now ${after.point}.`,
  },
  payWin: {
    rule: ({ after: { outcome } }) =>
      `You get ${outcome?.result === 'won' ? outcome.multiple : 0}× the stake.`,
    told({ after: { outcome } }) {
      if (outcome?.result !== 'won') return ''
      const { payout, stake } = outcome
      return payout > stake
        ? `You get ${formatMoney(payout)}, and gain ${formatMoney(payout - stake)}.`
        : `You get ${formatMoney(payout)} back.`
    },
    reports: settled,
  },
  takeStake: {
    rule: () => 'You lose the stake.',
    told: ({ before }) => `You lose ${formatMoney(before.stake)}.`,
    reports: settled,
  },
  promptNewGame: {
    rule: () => 'You are asked to start a new game.',
    told: () => 'Start a new game.',
  },
  resetAccount: {
    rule: (run) => `${isForfeit(run) ? 'The stake is forfeited. ' : ''}The account is reset.`,
    told: (run) => `${forfeitText(run)}You have a fresh ${formatMoney(STARTING_MONEY)}.`,
    reports: (run) => [...forfeitIn(run), { type: 'money.reset' }],
  },
}
