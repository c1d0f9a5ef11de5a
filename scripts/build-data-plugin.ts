import { resolve } from 'node:path'
import { runnerImport, type Plugin } from 'vite'

/** The page and its workers are built apart, and each file is run only once for them all. */
const known = new Map<string, Promise<{ code: string; files: string[] }>>()

async function run(file: string): Promise<{ code: string; files: string[] }> {
  const { module, dependencies } = await runnerImport<object>(file, {
    logLevel: 'warn',
    plugins: [buildData(file)],
  })
  const lines = Object.entries(module).map(
    ([name, data]) => `export const ${name} = ${JSON.stringify(data)}\n`,
  )
  return { code: lines.join(''), files: dependencies }
}

/** Runs each file named `.build.ts` as the app is built, and puts the data that it exports in its place. `running` is one that is being run. */
export function buildData(running?: string): Plugin {
  return {
    name: 'statehouse:build-data',
    enforce: 'pre',
    // So that the dev server follows an edited chart.
    watchChange: () => known.clear(),
    load: {
      filter: { id: /\.build\.ts$/ },
      async handler(id) {
        if (id === running) return null
        const result = known.get(id) ?? run(id)
        known.set(id, result)
        const { code, files } = await result
        for (const file of files) this.addWatchFile(resolve(file))
        return code
      },
    },
  }
}
