// Runs `npm ci` unless node_modules already matches the lockfile. It runs before anything is
// installed, so it is plain JavaScript with no imports but Node's.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {}
}

const installed = packagesIn('node_modules/.package-lock.json')
const isStale = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
)

if (isStale) {
  console.log('Installing packages…')
  // Playing does not need Cypress's app. The test commands fetch it when they do.
  const env = { ...process.env, CYPRESS_INSTALL_BINARY: '0' }
  const { status } = spawnSync('npm ci --include=dev', { stdio: 'inherit', shell: true, env })
  process.exitCode = status ?? 1
}
