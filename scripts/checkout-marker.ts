// The marker as it runs in this repository, where it has the source of its spec, and Statehouse itself to mark.
import { execFileSync } from 'node:child_process'
import { serve } from '../bin/serve.js'
import type { Host } from '../marker/mark'
import type { Runner } from '../marker/run-spec'
import { forBothGames } from '../marker/scheme'
import type { Target } from '../marker/targets'
import { ok } from '../src/core/result'
import { CYPRESS, ensureCypress } from './install-cypress'

/** Builds the app and serves it. Its links in a report are for `npm start`. */
export async function openStatehouse(): Promise<Target> {
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production', NODE_OPTIONS: undefined },
  })
  const { server, url } = await serve('dist', '127.0.0.1', 0)
  const urls = forBothGames(() => url)
  const site = ok({ urls, home: 'http://localhost:4173/', servers: [server] })
  return { name: 'Statehouse', site, isStatehouse: true }
}

/** The repository's own Cypress, which is installed if need be, and its marking spec. */
export function checkoutRunner(): Runner {
  ensureCypress()
  return { cypress: CYPRESS, flags: ['--spec', 'cypress/e2e/marking.cy.ts'] }
}

/** What `npm run mark` runs on. */
export const CHECKOUT: Host = {
  command: 'npm run mark --',
  source: ['marker', 'cypress/marking'],
  runnerIn: checkoutRunner,
  openOwn: openStatehouse,
}
