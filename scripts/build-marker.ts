// Writes lib/marker/, which is `statehouse mark`: the command, and a Cypress project that holds the spec.
// Each is one file with its packages inside it, so that those who only want the charts install nothing more.
import { copyFileSync, rmSync } from 'node:fs'
import { build, type BuildEnvironmentOptions } from 'vite'

const OUT = 'lib/marker'

function bundle(name: string, options: BuildEnvironmentOptions, define = {}): Promise<unknown> {
  const license = { fileName: `${name}.licenses.txt` }
  return build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define,
    ssr: { noExternal: true },
    build: { outDir: OUT, emptyOutDir: false, minify: false, license, ...options },
  })
}

const forNode = (ssr: string, entryFileNames: string): BuildEnvironmentOptions => ({
  ssr,
  rolldownOptions: { output: { entryFileNames } },
})

rmSync(OUT, { recursive: true, force: true })
await bundle('mark', forNode('marker/package/mark.ts', 'mark.js'))
await bundle('config', {
  ...forNode('marker/package/cypress.config.ts', 'project/cypress.config.mjs'),
  license: false,
})
await bundle(
  'spec',
  {
    lib: {
      entry: 'cypress/marking/bundled.ts',
      formats: ['iife'],
      name: 'marking',
      fileName: () => 'project/marking.cy.js',
    },
  },
  { 'process.env.NODE_ENV': '"production"' },
)
copyFileSync('marker/report.css', `${OUT}/report.css`)
