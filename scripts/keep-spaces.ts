import type { CompilerOptions } from 'vue/compiler-sfc'

type NodeTransform = NonNullable<CompilerOptions['nodeTransforms']>[number]
type Node = Parameters<NodeTransform>[0]

/** The compiler's numbers for its kinds of node. */
const [ROOT, ELEMENT, TEXT, COMMENT, INTERPOLATION] = [0, 1, 2, 3, 5] as const

const IN_A_LINE =
  /^(a|abbr|b|bdi|cite|code|data|del|dfn|em|i|ins|kbd|mark|output|q|s|samp|small|span|strong|sub|sup|time|u|var)$/

/** Text, or a string in braces, that starts with a mark which belongs to the word before. */
const CLOSING_MARK = /^(\{\{\s*[`'"])?[,.:;)]/

/** What a node shows at one end. A component or a slot may show words, or may not. */
function edgeOf(node: Node | undefined, end: 0 | -1): 'words' | 'box' | 'unknown' {
  if (node?.type === TEXT || node?.type === INTERPOLATION) return 'words'
  if (node?.type !== ELEMENT || /^([A-Z]|slot$|component$)/.test(node.tag)) return 'unknown'
  if (node.tag !== 'template') return IN_A_LINE.test(node.tag) ? 'words' : 'box'
  const isSlot = node.props.some(({ name }) => name === 'slot')
  return isSlot ? 'box' : edgeOf(node.children.at(end), end)
}

function needsSpace(before: Node | undefined, after: Node, source: string): boolean {
  if (before?.type !== ELEMENT || after.type !== ELEMENT) return false
  const edges = [edgeOf(before, -1), edgeOf(after, 0)]
  return (
    edges.includes('words') &&
    !edges.includes('box') &&
    /\s/.test(source.slice(before.loc.end.offset, after.loc.start.offset)) &&
    !CLOSING_MARK.test(after.children[0]?.loc.source ?? '')
  )
}

function restore(parent: Node, source: string): void {
  if (parent.type !== ROOT && parent.type !== ELEMENT) return
  const spaced = parent.children.flatMap((child, index, all): typeof all => {
    restore(child, source)
    const before = all.slice(0, index).findLast(({ type }) => type !== COMMENT)
    return needsSpace(before, child, source)
      ? [{ type: TEXT, content: ' ', loc: child.loc }, child]
      : [child]
  })
  // In place, since the server's compiler keeps hold of a slot's own list.
  parent.children.splice(0, Infinity, ...spaced)
}

/**
 * Keeps a line break between two elements in a run of words as a space, as HTML does and Prettier
 * assumes. Vue would drop it, and join the words.
 */
export const keepSpaces: NodeTransform = (node) => {
  if (node.type === ROOT) restore(node, node.source)
}
