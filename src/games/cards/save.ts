import * as v from 'valibot'
import { FULL_DECK, type Card } from './card'
import { cardsUsed, MOST_REPLACEMENTS, netOf, POSITIONS, ROUND_CARDS, verdictOf } from './deal'
import type { CardsRound, Deal } from './deal'
import { openGame, plainMessage, type CardGame } from './rules'
import { DOLLAR } from '../../core/money'
import {
  betText,
  count,
  entryFields,
  generator,
  isDistinct,
  keptText,
  stake,
} from '../../core/save-format'
import type { GameState, SaveFormat } from '../../core/save-format'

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
    v.maxLength(MOST_REPLACEMENTS),
    v.check((moves) => isDistinct(moves.map((move) => move.position)), 'replaces one card twice'),
  ),
}

const gameFields = v.strictObject({
  state: v.picklist(['idle', 'betting', ...IN_PLAY, 'evaluated', 'game-over']),
  money: v.pipe(count, v.multipleOf(DOLLAR, 'must be whole dollars')),
  bet: betText,
  fresh: v.boolean(),
  deck: v.array(card),
  generator,
  deal: v.nullable(v.strictObject(dealFields)),
})

type StoredGame = v.InferOutput<typeof gameFields>

function hasNoRepeat(others: readonly Card[], deal: Deal | null): boolean {
  return isDistinct([...others, ...(deal ? cardsUsed(deal) : [])])
}

function fitsState({ state, money, bet, deck, deal }: StoredGame): boolean {
  if ((money === 0) !== (state === 'game-over')) return false
  if ((bet === '') !== (state === 'idle')) return false
  if (!deal) return (state === 'idle' || state === 'betting') && deck.length === FULL_DECK.length
  if (!IN_PLAY.includes(state)) return money > 0 || verdictOf(deal).winner === 'dealer'
  const replaced = deal.moves.length
  const canFinish = deck.length >= MOST_REPLACEMENTS - replaced && deal.stake <= money
  return IN_PLAY[replaced] === state && canFinish
}

function toGameState({ state, bet, deal: saved, ...setup }: StoredGame): GameState<CardGame> {
  const deal = saved && { opening: saved.opening, dealer: saved.dealer, moves: saved.moves }
  const verdict = deal && !IN_PLAY.includes(state) ? verdictOf(deal) : null
  const game = { ...openGame(setup), betText: bet, stake: saved?.stake ?? 0, deal, verdict }
  return { state, context: { ...game, message: plainMessage(game) } }
}

/** The card game’s save. The verdict and the message are worked out again on loading. */
export const cardsFormat: SaveFormat<CardGame, CardsRound> = {
  game: v.pipe(
    gameFields,
    v.check(({ deck, deal }) => hasNoRepeat(deck, deal), 'has a card twice'),
    v.check(fitsState, 'has a state that does not fit its money, bet and cards'),
    v.transform(toGameState),
  ),
  entry: v.pipe(
    v.strictObject({ ...dealFields, ...entryFields, seen: v.array(card) }),
    v.check((round) => hasNoRepeat(round.seen, round), 'has a card twice'),
    v.check(
      (round) => round.seen.length + ROUND_CARDS <= FULL_DECK.length,
      'was dealt from fewer than 8 cards',
    ),
    v.check(
      (round) => round.net === netOf(verdictOf(round), round.stake),
      'has a result that does not fit its cards',
    ),
  ),
  write: ({ state, context }) => ({
    state,
    money: context.money,
    bet: keptText(context.betText),
    fresh: context.fresh,
    deck: context.deck,
    generator: context.generator,
    deal: context.deal && { stake: context.stake, ...context.deal },
  }),
}
