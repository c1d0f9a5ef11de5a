import { defineConfig } from 'cypress'

/** scripts/e2e.ts serves the production build and supplies `baseUrl`. */
export default defineConfig({
  viewportWidth: 360,
  viewportHeight: 640,
  e2e: {
    setupNodeEvents(on) {
      on('task', {
        print(text) {
          console.log(text)
          return null
        },
      })
    },
  },
})
