/** An address's parameters. A repeated one is a list. */
export type Query = Readonly<Record<string, string | string[] | undefined>>

/** What follows the `#`: a page and its parameters. */
export interface Address {
  /** The address as it was written, to tell it from another. */
  hash: string
  /** `craps` for `#/craps`, in lower case; empty if none is named. */
  page: string
  query: Query
}

/**
 * Text with a stray `%` is kept as written. `URLSearchParams` would decode part of it and lose the
 * rest, and so change what its seed deals.
 */
function decode(text: string): string {
  const spaced = text.replaceAll('+', ' ')
  try {
    return decodeURIComponent(spaced)
  } catch {
    return spaced
  }
}

/** A query's pairs as written. One whose `=` and `&` were escaped along the way is taken apart again. */
export function pairsIn(text: string): string[] {
  return (text ? text.split('&') : []).flatMap((pair) =>
    /^[^=]*%3d/i.test(pair)
      ? pair
          .replace(/%26/g, '&')
          .replace(/(^|&)([^=&]*?)%3d/gi, '$1$2=')
          .split('&')
      : pair,
  )
}

/** Reads `seed=monday&money=5`. A name with no value is empty, and its case does not matter. */
export function parseQuery(text: string): Query {
  const query = Object.create(null) as Record<string, string | string[]>
  const pairs = pairsIn(text).map((pair) => pair.split(/=(.*)/s).map(decode))
  const exact = new Set(pairs.map(([written]) => written))
  for (const [written = '', value = ''] of pairs) {
    // `&amp;` is what is left of a link that was pasted as HTML.
    const name = written.trim().toLowerCase().replace(/^amp;/, '')
    if (name !== written && exact.has(name)) continue
    const earlier = query[name]
    if (Array.isArray(earlier)) earlier.push(value)
    else query[name] = earlier === undefined ? value : [earlier, value]
  }
  return query
}

/**
 * Reads `location.hash`. Slashes around the page, and anything after a second `#`, do not matter.
 *
 * @example
 * parseAddress('#/cards?money=50').query.money // '50'
 */
export function parseAddress(hash: string): Address {
  const [path = '', search = ''] = (hash.split('#')[1] ?? '').split(/\?\??(.*)/s)
  return { hash, page: path.replace(/^\/|\/$/g, '').toLowerCase(), query: parseQuery(search) }
}
