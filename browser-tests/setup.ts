import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ensureChromium } from '../scripts/chromium'
import { viewerPage } from './viewer'

/**
 * Runs once before the test files, which would otherwise race to install Chromium, and to build: Vite
 * allows one build at a time. The second build's Inspector is on loopback, and it also serves as an update.
 */
export async function setup({ provide }) {
  ensureChromium()
  const viewer = createServer(await viewerPage()).listen(0, '127.0.0.1')
  await once(viewer, 'listening')
  const folder = mkdtempSync(join(tmpdir(), 'statehouse-'))
  const VITE_INSPECTOR_URL = `http://127.0.0.1:${viewer.address().port}`
  execFileSync(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder, '--emptyOutDir'],
    { env: { ...process.env, NODE_ENV: 'production', VITE_INSPECTOR_URL } },
  )
  provide('secondBuild', folder)
  return () => {
    viewer.close().closeAllConnections()
    rmSync(folder, { recursive: true })
  }
}
