import ELK from 'elkjs/lib/elk.bundled.js'
import { basename, resolve } from 'node:path'
import { runnerImport, type Plugin } from 'vite'
import type { AnyStateMachine } from 'xstate'

async function load<Module>(file: string): Promise<Module> {
  return (await runnerImport<Module>(file, { logLevel: 'warn' })).module
}

/**
 * Makes `machines/<id>.ts?diagram` a module that holds the chart's diagrams and its source. ELK lays
 * out nested states well but weighs 450 kB gzipped, so the page loads it only for an edited chart.
 */
export function diagrams(): Plugin {
  return {
    name: 'statehouse:diagrams',
    enforce: 'pre',
    load: {
      filter: { id: /\?diagram$/ },
      async handler(id) {
        const file = `machines/${basename(id, '?diagram')}`
        this.addWatchFile(resolve(file))
        // Imported afresh each time, so that the dev server follows an edited chart.
        const [exported, { diagramsOf }, { sourcesOf }] = await Promise.all([
          load<Record<string, AnyStateMachine>>(`./${file}`),
          load<typeof import('../src/tools/statechart/layout')>('./src/tools/statechart/layout.ts'),
          load<typeof import('./chart-sources')>('./scripts/chart-sources.ts'),
        ])
        const name = Object.keys(exported).find((one) => /(Chart|Machine)$/.test(one)) ?? ''
        const chart =
          exported[name] ?? this.error(`${file} exports nothing named …Chart or …Machine`)
        const parts = { diagrams: await diagramsOf(new ELK(), chart), sources: sourcesOf(file) }
        return `export default ${JSON.stringify(parts)}`
      },
    },
  }
}
