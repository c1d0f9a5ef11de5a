// Writes lib/, which is what `statehouse/machines` names: machines/index.ts as one module, and its
// types as one file. Every package stays an import, so XState is the user's own copy.
import { isAbsolute } from 'node:path'
import { rollup } from 'rollup'
import { dts } from 'rollup-plugin-dts'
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

// The compiler alone would keep our imports, which have no extensions and so fail under `nodenext`.
const types = await rollup({
  input: entry,
  external,
  treeshake: { moduleSideEffects: false },
  plugins: [dts({ tsconfig: 'tsconfig/pure.json', compilerOptions })],
})
await types.write({ file: 'lib/machines.d.ts' })
await types.close()
