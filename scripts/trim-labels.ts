import type { Options } from '@vitejs/plugin-vue'

type CompilerOptions = NonNullable<NonNullable<Options['template']>['compilerOptions']>
type NodeTransform = NonNullable<CompilerOptions['nodeTransforms']>[number]

const ELEMENT = 1
const TEXT = 2

/**
 * Drops the space that a line break leaves at each end of a button's or paragraph's text, so that
 * a test which reads `textContent` finds the public name exactly, however the template is wrapped.
 */
export const trimLabels: NodeTransform = (node) => {
  if (node.type !== ELEMENT || !['button', 'p', 'CheckBox'].includes(node.tag)) return
  const [first, last] = [node.children[0], node.children.at(-1)]
  if (first?.type === TEXT) first.content = first.content.trimStart()
  if (last?.type === TEXT) last.content = last.content.trimEnd()
}
