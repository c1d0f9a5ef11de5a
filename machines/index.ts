// The package's entry, `statehouse/machines`: the three games, which need only XState to run.
export { cardsChart, type CardsEvent } from './cards'
export { casinoCrapsChart, type CasinoEvent } from './casino-craps'
export { crapsChart, type CrapsEvent } from './craps'

// What a view of the card game needs beside its chart. All of it is pure.
export { parseAddress } from '../src/core/address'
export { formatMoney } from '../src/core/money'
export { suitOf, type Card } from '../src/games/cards/card'
export { playerHand } from '../src/games/cards/deal'
export { parseLink as parseCardsLink } from '../src/games/cards/link'
export { nameOf as cardName, rankText } from '../src/games/cards/names'
export { messageText as cardsMessage } from '../src/games/cards/wording'
