// Writes lib/, which is what `statehouse/machines` names: machines/index.ts as one module, and its
// types as one file. Every package stays an import, so XState is the user's own copy.
import { isAbsolute } from 'node:path'
import { rollup } from 'rollup'
import { dts } from 'rollup-plugin-dts'
import ts from 'typescript'
import { build } from 'vite'

const entry = 'machines/index.ts'
const external = (id: string): boolean => !id.startsWith('.') && !isAbsolute(id) && id !== entry

await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: 'lib',
    minify: false,
    lib: { entry, formats: ['es'], fileName: 'machines' },
    rolldownOptions: { external },
  },
})

// Without this, `setup` infers a chart's input without its `| undefined`, and `createActor` demands one.
const compilerOptions = { exactOptionalPropertyTypes: true }

/**
 * The compiler writes out every argument of a chart's `StateMachine` type, but older XStates take one
 * fewer. The last, a transition's `meta`, is by default a state's, so it goes wherever the two agree.
 */
function forOlderXStates(code: string): string {
  const file = ts.createSourceFile('machines.d.ts', code, ts.ScriptTarget.Latest, true)
  const cuts: [from: number, to: number][] = []
  const visit = (node: ts.Node): void => {
    if (ts.isTypeReferenceNode(node) && /\bStateMachine$/.test(node.typeName.getText())) {
      const [stateMeta, schema, transitionMeta] = node.typeArguments?.slice(12) ?? []
      if (schema && transitionMeta && transitionMeta.getText() === stateMeta?.getText())
        cuts.push([schema.end, transitionMeta.end])
    }
    node.forEachChild(visit)
  }
  visit(file)
  return cuts
    .sort(([a], [b]) => b - a)
    .reduce((text, [from, to]) => text.slice(0, from) + text.slice(to), code)
}

// The compiler alone would keep our imports, which have no extensions and so fail under `nodenext`.
const types = await rollup({
  input: entry,
  external,
  treeshake: { moduleSideEffects: false },
  plugins: [dts({ tsconfig: 'tsconfig/pure.json', compilerOptions })],
})
await types.write({
  file: 'lib/machines.d.ts',
  plugins: [{ name: 'older-xstates', renderChunk: forOlderXStates }],
})
await types.close()
