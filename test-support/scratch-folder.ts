import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** An empty folder that lasts until the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'statehouse-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}
