import { shallowRef } from 'vue'
import { pairsIn, parseAddress, parseQuery, type Address } from '../core/address'

const HOME = 'cards'

function read(): Address {
  if (!parseAddress(location.hash).page)
    history.replaceState(null, '', location.hash.replace(/^[^?]*/, `#/${HOME}`))
  return parseAddress(location.hash)
}

/** The page on show. Plain links to `#/…` change it, and so do Back and Forward. */
export const address = shallowRef(read())

/** Takes up the browser's address, if it is a new one. */
export function followAddress(): void {
  const now = read()
  if (now.hash !== address.value.hash) address.value = now
}

/** Opens an address as a link would, and says whether it was a new one. */
export function goTo(hash: string): boolean {
  const before = address.value
  location.hash = hash
  followAddress()
  return address.value !== before
}

/** Moves these parameters behind the `#`, from a link that had them before it: `?dice=61#/craps`. */
export function takeUpSearch(parameters: readonly string[]): void {
  const { page, query, hash } = address.value
  const isOurs = (pair: string): boolean =>
    parameters.some((name) => name in parseQuery(pair) && !(name in query))
  const pairs = pairsIn(location.search.slice(1))
  if (!pairs.some(isOurs)) return
  const url = new URL(location.href)
  url.search = pairs.filter((pair) => !isOurs(pair)).join('&')
  url.hash = `/${page}?${[...pairs.filter(isOurs), ...pairsIn(hash.split(/\?+(.*)/s)[1] ?? '')].join('&')}`
  history.replaceState(null, '', url)
  followAddress()
}
