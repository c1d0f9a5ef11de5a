import { appendFileSync } from 'node:fs'
import { defineConfig } from 'cypress'

/** scripts/run-cypress.ts supplies `baseUrl`, and tells the marking spec what to mark. */
export default defineConfig({
  viewportWidth: 360,
  viewportHeight: 640,
  e2e: {
    setupNodeEvents(on, { env }) {
      on('task', {
        print(text) {
          console.log(text)
          return null
        },
        // A line at a time, so that what was found outlasts a page that hangs the browser.
        record(finding) {
          if (env.findings) appendFileSync(env.findings, `${JSON.stringify(finding)}\n`)
          return null
        },
      })
    },
  },
})
