import { keptText, type SaveFormat } from '../../core/save-format'
import type { CardGame } from './rules'

/** The card game's save. A link's cards and the message are left out. */
export const cardsFormat: SaveFormat<CardGame> = {
  fields: [
    'money',
    'betText',
    'fresh',
    'deck',
    'stacks',
    'generator',
    'stake',
    'deal',
    'verdict',
    'message',
  ],
  write: ({ state, context }) => ({
    state,
    money: context.money,
    bet: keptText(context.betText),
    fresh: context.fresh,
    deck: context.deck,
    generator: context.generator,
    deal: context.deal && { stake: context.stake, ...context.deal },
    verdict: context.verdict,
  }),
  worth: ({ money }) => money,
}
