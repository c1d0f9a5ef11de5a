import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

/** Where in dist/ the notices go. Vite's own choice is in a dot-folder, which hosts hide. */
const FILE = 'licenses.txt'

/** Packages whose code reaches dist/ with no import, as a tool's helper or in the service worker. */
const UNIMPORTED = [
  'vite',
  'rolldown',
  '@vitejs/plugin-vue',
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
  '@trickfilm400/rollup-plugin-off-main-thread',
]

/** The EPL asks whoever passes on a built program to say where its source is. */
const ELK_SOURCE =
  'elkjs is passed on unchanged, under the EPL 2.0. Its source is available under that licence at\n' +
  'https://github.com/kieler/elkjs and https://github.com/eclipse/elk.'

/** A package's notice, as Vite lays one out. */
function noticeOf(folder: string): { heading: string; text: string } {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8')
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>
  const file = readdirSync(folder).find((one) => /^(licen[cs]e|copying)/i.test(one))
  if (!file) throw new Error(`${name} is bundled, and has no licence file to pass on.`)
  // Vite's file goes on to the packages inside Vite, none of which reaches dist/.
  const text = read(file).replace(/^# Licenses of bundled dependencies.*/ms, '')
  return { heading: `## ${name} - ${version} (${license})`, text: text.trim() }
}

/**
 * Writes the licence of all that dist/ holds. Vite's `build.license` finds what the page imports,
 * `?url` included, and this adds what it misses: the workers' packages, `UNIMPORTED` and ourselves.
 */
export function licenses(): Plugin {
  const folders = new Set(['.', ...UNIMPORTED.map((name) => `node_modules/${name}`)])
  const inWorker: Plugin = {
    name: 'statehouse:worker-licenses',
    generateBundle(_options, bundle) {
      const ids = Object.values(bundle).flatMap((one) =>
        one.type === 'chunk' ? one.moduleIds : [],
      )
      for (const id of ids) {
        const folder = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0]
        if (folder) folders.add(folder)
      }
    },
  }
  return {
    name: 'statehouse:licenses',
    apply: 'build',
    config: () => ({
      build: { license: { fileName: FILE } },
      worker: { plugins: () => [inWorker] },
    }),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const file = bundle[FILE]
        if (file?.type !== 'asset') return this.error(`Vite wrote no ${FILE}`)
        let notices = String(file.source)
        for (const { heading, text } of [...folders].map(noticeOf))
          if (!notices.includes(heading)) notices += `\n${heading}\n\n${text}\n`
        file.source = `${notices}\n# Source code\n\n${ELK_SOURCE}\n`
      },
    },
  }
}
