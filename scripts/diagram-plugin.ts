import { runnerImport, type Plugin } from 'vite'
import type { AnyStateMachine } from 'xstate'

async function load<Module>(file: string): Promise<Module> {
  return (await runnerImport<Module>(file, { logLevel: 'warn' })).module
}

/**
 * Makes `machines/<id>.ts?diagram` a module that holds the chart's diagram. ELK lays out nested
 * states well but weighs 450 kB gzipped, so it runs here and is not shipped.
 */
export function diagrams(): Plugin {
  return {
    name: 'statehouse:diagrams',
    enforce: 'pre',
    async load(id) {
      const [file = '', query] = id.split('?')
      if (query !== 'diagram') return null
      this.addWatchFile(file)
      // Imported afresh each time, so that the dev server follows an edited chart.
      const [exported, { outlineOf }, { layOut }] = await Promise.all([
        load<Record<string, AnyStateMachine>>(file),
        load<typeof import('../src/statechart/outline')>('./src/statechart/outline.ts'),
        load<typeof import('../src/statechart/layout')>('./src/statechart/layout.ts'),
      ])
      const chart = Object.entries(exported).find(([name]) => name.endsWith('Chart'))?.[1]
      return `export default ${JSON.stringify(chart ? await layOut(outlineOf(chart)) : null)}`
    },
  }
}
