import * as v from 'valibot'
import { DOLLAR } from '../../core/money'
import type { GameState } from '../../core/game-state'
import {
  betText,
  count,
  entryFields,
  fitting,
  generator,
  isDistinct,
  stake,
  ownFields,
} from '../../core/save-schema'
import type { SaveSchema } from '../../core/save-schema'
import { FULL_DECK, type Card } from './card'
import { cardsUsed, POSITIONS, ROUND_CARDS, verdictOf, type CardsRound, type Deal } from './deal'
import { openGame, plainMessage, type CardGame } from './rules'

/** In a state's place here is the number of cards that it has replaced. */
const IN_PLAY = ['dealt', 'replaced-once', 'replaced-twice']

const card = v.picklist(FULL_DECK, 'must be a card, such as KS')
const hand = v.strictTuple([card, card, card])
const dealFields = {
  stake,
  opening: hand,
  dealer: hand,
  moves: v.pipe(
    v.array(v.strictObject({ position: v.picklist(POSITIONS), card })),
    v.maxLength(POSITIONS.length),
    v.check((moves) => isDistinct(moves.map((move) => move.position)), 'replaces one card twice'),
  ),
}
const deal = v.strictObject(dealFields)

const STATES = ['idle', 'betting', ...IN_PLAY, 'evaluated', 'game-over']

const gameFields = v.strictObject({
  state: v.string(),
  fields: ownFields,
  money: v.pipe(count, v.multipleOf(DOLLAR, 'must be whole dollars')),
  bet: betText,
  fresh: v.boolean(),
  deck: v.array(card),
  generator,
  deal: v.nullable(deal),
  verdict: v.nullable(
    v.strictObject({
      winner: v.picklist(['player', 'dealer', 'push']),
      rule: v.picklist([1, 2, 3]),
    }),
  ),
})

type StoredGame = v.InferOutput<typeof gameFields>

function hasNoRepeat(others: readonly Card[], deal: Deal | null): boolean {
  return isDistinct([...others, ...(deal ? cardsUsed(deal) : [])])
}

function hasEnoughCards({ deck, deal }: StoredGame): boolean {
  return deal
    ? deck.length + cardsUsed(deal).length >= ROUND_CARDS
    : deck.length === FULL_DECK.length
}

function fitsState({ state, money, bet, deal, verdict }: StoredGame): boolean {
  if ((money === 0) !== (state === 'game-over')) return false
  if ((bet === '') !== (state === 'idle')) return false
  if (!deal) return !verdict && (state === 'idle' || state === 'betting')
  if (verdict) return !IN_PLAY.includes(state) && (money > 0 || verdict.winner === 'dealer')
  return IN_PLAY[deal.moves.length] === state && deal.stake <= money
}

function toGameState({
  state,
  bet,
  deal: saved,
  verdict,
  ...setup
}: StoredGame): GameState<CardGame> {
  const deal = saved && { opening: saved.opening, dealer: saved.dealer, moves: saved.moves }
  const game = { ...openGame(setup), betText: bet, stake: saved?.stake ?? 0, deal, verdict }
  return { state, context: { ...game, message: plainMessage(game) } }
}

/** Reads the card game's saves. The message is worked out again. */
export const schema: SaveSchema<CardGame, CardsRound> = {
  game: v.pipe(
    gameFields,
    v.check(({ deck, deal }) => hasNoRepeat(deck, deal), 'has a card twice'),
    v.check(hasEnoughCards, 'has too few cards in its deck'),
    fitting(STATES, fitsState, 'money, bet and cards'),
    v.transform(toGameState),
  ),
  entry: v.pipe(
    v.strictObject({ ...dealFields, ...entryFields, seen: v.array(card) }),
    v.check((round) => hasNoRepeat(round.seen, round), 'has a card twice'),
    v.check(
      (round) => round.seen.length + ROUND_CARDS <= FULL_DECK.length,
      `was dealt from fewer than ${ROUND_CARDS} cards`,
    ),
  ),
  versionOne: {
    startingMoney: 100 * DOLLAR,
    // It had no verdict. Who won is in the history, and the deciding rule is only ever shown.
    upgrade({ game, history }) {
      const lastRound = history.at(-1)
      const winner = lastRound && lastRound.net > 0 ? 'player' : 'dealer'
      const settled = !IN_PLAY.includes(String(game.state)) && v.is(deal, game.deal) && game.deal
      return { ...game, verdict: settled ? { ...verdictOf(settled), winner } : null }
    },
  },
}
