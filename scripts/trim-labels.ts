import type { CompilerOptions } from 'vue/compiler-sfc'

type NodeTransform = NonNullable<CompilerOptions['nodeTransforms']>[number]

/** The compiler's number for a text node. */
const TEXT = 2

/** A label on a line of its own would keep a space at each end, and fail a test of a button's exact text. */
export const trimLabels: NodeTransform = (node) => {
  if (!('tag' in node) || node.tag !== 'button') return
  const [first, last] = [node.children[0], node.children.at(-1)]
  if (first?.type === TEXT) first.content = first.content.trimStart()
  if (last?.type === TEXT) last.content = last.content.trimEnd()
}
