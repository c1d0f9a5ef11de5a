import { pairsIn, parseQuery } from '../core/address'
import { GAMES } from '../games'
import { address, followAddress } from '../ui/navigation'

const LAB = ['game', 'goal', 'rounds', 'runs', 'setup', 'count', 'hand', 'drawn']
const PARAMETERS = [
  ...GAMES.flatMap(({ parameters }) => parameters),
  ...LAB,
  'chart',
  'plan',
  'date',
  'lesson',
]

/** Moves our parameters behind the `#`, from a link that had them before it: `?dice=61#/craps`. */
export function takeUpSearch(): void {
  const { page, query, hash } = address.value
  const isOurs = (pair: string): boolean =>
    PARAMETERS.some((name) => name in parseQuery(pair) && !(name in query))
  const pairs = pairsIn(location.search.slice(1))
  if (!pairs.some(isOurs)) return
  const url = new URL(location.href)
  url.search = pairs.filter((pair) => !isOurs(pair)).join('&')
  url.hash = `/${page}?${[...pairs.filter(isOurs), ...pairsIn(hash.split(/\?+(.*)/s)[1] ?? '')].join('&')}`
  history.replaceState(null, '', url)
  followAddress()
}
