import vue from '@vitejs/plugin-vue'
import { VitePWA } from 'vite-plugin-pwa'
import { defineConfig } from 'vitest/config'
import { buildData } from './scripts/build-data-plugin.ts'
import { diagrams } from './scripts/diagram-plugin.ts'
import { keepSpaces } from './scripts/keep-spaces.ts'
import { licenses } from './scripts/license-plugin.ts'
import { trimLabels } from './scripts/trim-labels.ts'

/** The build, the dev server and Vitest. */
export default defineConfig({
  // Relative addresses let dist/ run under any path of any host.
  base: './',
  plugins: [
    vue({
      features: { optionsAPI: false },
      template: { compilerOptions: { nodeTransforms: [keepSpaces, trimLabels] } },
    }),
    buildData(),
    diagrams(),
    licenses(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png}'],
        clientsClaim: true,
        // Routes are in the hash, so other paths on the host are not ours to answer.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        importScripts: ['earlier-builds.js'],
        runtimeCaching: [
          {
            urlPattern: /\/assets\//,
            handler: 'CacheFirst',
            options: { cacheName: 'statehouse-earlier-builds' },
          },
        ],
      },
      manifest: {
        name: 'Statehouse',
        short_name: 'Statehouse',
        description: 'Casino games for play money, whose every rule is a statechart you can watch.',
        theme_color: '#101a16',
        background_color: '#101a16',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
  build: {
    // The chart editor is just over the default, and loads only when it is asked for.
    chunkSizeWarningLimit: 600,
    // A list of what each lazy part imports would ride along with the first load, and the service worker fetches them all anyway.
    modulePreload: false,
    rolldownOptions: {
      // On a slow machine, this would print a table of timings at every `npm start`.
      checks: { bundlerTimings: false },
      // One file packs better than the dozens that sharing with other pages would cut it into.
      output: { codeSplitting: { groups: [{ name: 'first', tags: ['$initial'] }] } },
    },
  },
  worker: { plugins: () => [buildData()], rolldownOptions: { checks: { bundlerTimings: false } } },
  server: { host: '127.0.0.1' },
  test: {
    testTimeout: 30_000,
    maxWorkers: '100%',
    // Node 26's own `localStorage`, which is undefined without a file, would hide happy-dom's.
    execArgv: 'localStorage' in globalThis ? ['--no-experimental-webstorage'] : [],
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{machines,marker,src,scripts}/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['browser-tests/*.test.ts'],
          globalSetup: 'browser-tests/setup.ts',
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 10_000 } },
        },
      },
      {
        extends: true,
        test: {
          name: 'engines',
          include: ['browser-tests/engines/*.test.ts'],
          globalSetup: 'browser-tests/engines/setup.ts',
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 40_000 } },
        },
      },
    ],
  },
})
