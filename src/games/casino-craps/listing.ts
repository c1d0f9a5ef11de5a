import type { Listing } from '../listing'

const PLAYS = [
  'pass',
  'pass-odds',
  'dont-pass-odds',
  'pass-come',
  'place-6-8',
  'iron-cross',
] as const

/** A way of betting that the lab can simulate. */
export type CasinoPlay = (typeof PLAYS)[number]

/** Casino craps' entry in the list of games. */
export const casinoCraps: Listing<CasinoPlay> = {
  id: 'casino-craps',
  name: 'Casino craps',
  parameters: ['seed', 'dice', 'money', 'bet', 'odds', 'field', 'commission', 'minimum', 'watch'],
  plays: PLAYS,
}
