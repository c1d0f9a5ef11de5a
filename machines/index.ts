// The package's entry, `statehouse/machines`: the three games, which need only XState to run.
export { cardsChart, type CardsEvent } from './cards'
export { casinoCrapsChart, type CasinoEvent } from './casino-craps'
export { crapsChart, type CrapsEvent } from './craps'

// What a view needs beside its chart, at any table. All of it is pure.
export { parseAddress } from '../src/core/address'
export { formatMoney } from '../src/core/money'

// At cards.
export { suitOf, type Card } from '../src/games/cards/card'
export { playerHand } from '../src/games/cards/deal'
export { parseLink as parseCardsLink } from '../src/games/cards/link'
export { nameOf as cardName, rankText } from '../src/games/cards/names'
export { typedBet as cardsBet, type CardGame as CardsContext } from '../src/games/cards/rules'
export { messageText as cardsMessage } from '../src/games/cards/wording'

// At craps.
export { totalOf as diceTotal, type Dice } from '../src/core/dice'
export { parseLink as parseCrapsLink } from '../src/games/craps/link'
export { typedBet as crapsBet, type CrapsGame as CrapsContext } from '../src/games/craps/rules'
export {
  messageText as crapsMessage,
  outcomeText as crapsOutcome,
} from '../src/games/craps/wording'
