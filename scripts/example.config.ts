import { resolve } from 'node:path'
import { mergeConfig } from 'vite'
import example from '../examples/minimal/vite.config.js'

/** Runs examples/minimal in this checkout, on the charts' source and with nothing installed in it. */
export default mergeConfig(example, {
  root: 'examples/minimal',
  cacheDir: resolve('node_modules/.vite-example'),
  resolve: { alias: { 'statehouse/machines': resolve('machines/index.ts') } },
})
