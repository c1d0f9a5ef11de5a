import { defineConfig } from 'cypress'
import { runnerImport } from 'vite'

/** With no `baseUrl`, Cypress builds the app and serves it. */
export default defineConfig({
  viewportWidth: 360,
  viewportHeight: 640,
  e2e: {
    async setupNodeEvents(on, config) {
      // Cypress's own loader of TypeScript cannot follow an import that has no file ending.
      const { module } = await runnerImport('./scripts/cypress-setup.ts')
      return module.setUpCypress(on, config)
    },
  },
})
