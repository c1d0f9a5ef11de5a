import type { Extension } from '@codemirror/state'
import { Decoration, EditorView, MatchDecorator, ViewPlugin } from '@codemirror/view'
import type { ViewUpdate } from '@codemirror/view'

const INDENT = Decoration.mark({ class: 'cm-indent' })

const INDENTS = new MatchDecorator({
  regexp: /^ +/g,
  decorate(add, from, to) {
    add(from, from, Decoration.line({ attributes: { style: `--depth: ${to - from}` } }))
    add(from, to, INDENT)
  },
})

/** Wraps long lines under their own indent, each of whose spaces is as wide as the page's `--indent`. */
export const WRAPPING: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      indents: INDENTS.createDeco(view),
      update(update: ViewUpdate) {
        if (update.docChanged || update.viewportChanged)
          this.indents = INDENTS.createDeco(update.view)
      },
    }),
    { decorations: ({ indents }) => indents },
  ),
  EditorView.theme({
    '.cm-line': {
      '--hang': 'min(var(--depth, 0) * var(--indent) + 2ch, 20ch)',
      paddingLeft: 'calc(var(--hang) + 4px)',
      textIndent: 'calc(-1 * var(--hang))',
    },
    '.cm-indent': { letterSpacing: 'calc(var(--indent) - 1ch)' },
  }),
]
