// The package's entry, `statehouse/machines`: the three games, which need only XState to run.
export { cardsChart, type CardsEvent } from './cards'
export { casinoCrapsChart, type CasinoEvent } from './casino-craps'
export { crapsChart, type CrapsEvent } from './craps'
