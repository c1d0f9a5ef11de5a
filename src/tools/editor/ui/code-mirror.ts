import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  type CompletionSource,
} from '@codemirror/autocomplete'
import { javascript } from '@codemirror/lang-javascript'
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { basicSetup } from 'codemirror'
import type { Vocabulary } from '../vocabulary'
import { WRAPPING } from './wrapping'

/** The editor's look. It uses the page's own colours, which reach into its shadow root as variables. */
const THEME = EditorView.theme({
  '&': {
    height: '100%',
    background: 'var(--sunken)',
    color: 'var(--ink)',
    fontSize: 'var(--code-size)',
  },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'ui-monospace, "Cascadia Mono", Menlo, monospace' },
  '.cm-cursor': { borderColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'var(--sunken)', color: 'var(--faint)' },
  '& .cm-foldGutter': { display: 'var(--folding) !important' },
  '.cm-activeLine, .cm-activeLineGutter': { background: '#8882' },
  '& .cm-line.cm-changed': { background: '#f2cb6b44', boxShadow: 'inset 3px 0 #a87d1c' },
  '& .cm-selectionLayer .cm-selectionBackground': { background: '#8886 !important' },
  // CodeMirror's own squiggle is a `data:` image, which the content security policy blocks.
  '& .cm-lintRange-error': { backgroundImage: 'none', textDecoration: 'underline wavy var(--bad)' },
  '.cm-tooltip, .cm-panels': { background: 'var(--panel)', color: 'var(--ink)' },
})

const COLOURS = HighlightStyle.define([
  { tag: tags.string, color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.keyword], color: 'var(--taken)' },
  { tag: tags.comment, color: 'var(--faint)' },
])

/** The names in the chart's own `context`. The text is being typed, and so may not parse. */
function ownFieldsIn({ state }: CompletionContext): string[] {
  const [, inside = ''] = /context['"]?\s*:\s*\{([^{}]*)/.exec(state.doc.toString()) ?? []
  return [...inside.matchAll(/([\w$]+)['"]?\s*:/g)].flatMap(([, name]) => name ?? [])
}

/** Offers what an expression can read after `context.`, and a chart's own fields inside `assign({`. */
function expressionCompleter(readable: Record<string, string>): CompletionSource {
  return (context: CompletionContext): CompletionResult | null => {
    const path = context.matchBefore(/\b(context|event)\.[\w.[\]]*/)
    const field = context.matchBefore(/assign\(\{\s*\w*/) && context.matchBefore(/\w*/)
    const own = ownFieldsIn(context)
    if (field) return { from: field.from, options: own.map((label) => ({ label })) }
    const options = [
      ...own.map((name) => ({ label: `context.${name}`, info: 'A field of your own.', boost: 1 })),
      ...Object.entries(readable).map(([label, info]) => ({ label, info })),
    ]
    return path && { from: path.from, options }
  }
}

/** Offers the table's guards after `guard:`, its actions after `actions:`, and otherwise its events. */
function completer(
  { events, guards, actions }: Vocabulary,
  describe: (name: string) => string | undefined,
): CompletionSource {
  return (context: CompletionContext): CompletionResult | null => {
    const word = context.matchBefore(/[\w.-]*/)
    if (!word) return null
    const before = context.state.sliceDoc(Math.max(0, word.from - 200), word.from)
    const isQuoted = /['"]$/.test(before)
    if (!word.text && !isQuoted && !context.explicit) return null
    if (/^(context|event)\./.test(word.text) || /assign\(\{\s*$/.test(before)) return null
    const key = /(\w+)['"]?\s*:\s*(\[[^\]{}]*)?['"]?$/.exec(before)?.[1] ?? ''
    const lists: Record<string, string[]> = {
      guard: guards,
      cond: guards,
      actions,
      entry: actions,
      exit: actions,
      type: [...guards, ...actions],
      '': events,
    }
    const options = (lists[key] ?? []).map((name): Completion => ({
      label: name,
      apply: isQuoted ? name : `'${name}'`,
      info: describe(name),
    }))
    return { from: word.from, options, validFor: /^[\w.-]*$/ }
  }
}

/** Left to itself, Chromium types over a selection with an inline style, which the policy blocks. */
const TYPE_OVER = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || data === null || view.state.selection.main.empty) return false
    view.dispatch(view.state.replaceSelection(data), {
      userEvent: 'input.type',
      scrollIntoView: true,
    })
    return true
  },
})

/** All that makes CodeMirror an editor of charts. Tab is left alone, so the keyboard is never trapped. */
export function chartExtensions(
  vocabulary: Vocabulary,
  describe: (name: string) => string | undefined,
  readable: Record<string, string> = {},
): Extension {
  return [
    basicSetup,
    javascript({ typescript: true }).language,
    autocompletion({
      override: [completer(vocabulary, describe), expressionCompleter(readable)],
      icons: false,
    }),
    syntaxHighlighting(COLOURS),
    THEME,
    WRAPPING,
    TYPE_OVER,
    EditorView.contentAttributes.of({ 'aria-label': 'Chart', tabindex: '0' }),
  ]
}
