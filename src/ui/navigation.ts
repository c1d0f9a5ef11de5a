import { shallowRef } from 'vue'
import { parseAddress, type Address } from '../core/address'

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
