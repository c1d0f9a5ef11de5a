// Turns Markdown into plain data when the app is built, so that the page needs no parser and inserts no HTML.
import type { MarkedToken, Token } from 'marked'

/** A run of text in one style. A link to a file of the repository has no `href`, since the page cannot open it. */
export interface Span {
  text: string
  tag?: 'code' | 'b' | 'i' | 'a'
  href?: string
}

/** A paragraph, a heading, a list or some code. */
export type Block =
  | { tag: 'p' | 'h2'; spans: Span[] }
  | { tag: 'ul' | 'ol'; items: Span[][] }
  | { tag: 'pre'; text: string }

function spansIn(tokens: readonly Token[] = [], style: Omit<Span, 'text'> = {}): Span[] {
  return (tokens as MarkedToken[]).flatMap((token): Span[] => {
    if (token.type === 'codespan') return [{ tag: 'code', text: token.text }]
    if (token.type === 'strong') return spansIn(token.tokens, { tag: 'b' })
    if (token.type === 'em') return spansIn(token.tokens, { tag: 'i' })
    if (token.type === 'link' && /^(https:|#\/)/.test(token.href))
      return spansIn(token.tokens, { tag: 'a', href: token.href })
    if ('tokens' in token && token.tokens) return spansIn(token.tokens, style)
    return [{ ...style, text: 'text' in token ? token.text : token.raw }]
  })
}

/** Markdown's blocks, as `ProseText` draws them. Any other kind, such as a table, is shown as it was written. */
export function blocksIn(tokens: readonly Token[]): Block[] {
  return (tokens as MarkedToken[]).flatMap((token): Block[] => {
    switch (token.type) {
      case 'space':
        return []
      case 'paragraph':
      case 'heading':
        return [{ tag: token.type === 'heading' ? 'h2' : 'p', spans: spansIn(token.tokens) }]
      case 'list':
        return [
          {
            tag: token.ordered ? 'ol' : 'ul',
            items: token.items.map(({ tokens }) => spansIn(tokens)),
          },
        ]
      default:
        return [{ tag: 'pre', text: token.type === 'code' ? token.text : token.raw }]
    }
  })
}
