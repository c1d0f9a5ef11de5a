import { defineConfig } from 'cypress'
import { runnerImport } from 'vite'

/** Cypress's configuration. With no `baseUrl`, it builds the app and serves it. */
export default defineConfig({
  viewportWidth: 360,
  viewportHeight: 640,
  e2e: {
    async setupNodeEvents(on, config) {
      // Vite loads this, because tsx clashes with the loader that Cypress puts in this process.
      const { module } = await runnerImport('./scripts/cypress-setup.ts')
      return module.setUpCypress(on, config)
    },
  },
})
