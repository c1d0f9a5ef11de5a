/// <reference types="cypress" />
import { tasksForMarker } from '../tasks'

/** The Cypress project of `statehouse mark`. Its one spec has been bundled already. */
export default {
  e2e: {
    specPattern: 'marking.cy.js',
    supportFile: false,
    setupNodeEvents(on, config) {
      on('file:preprocessor', ({ filePath }) => filePath)
      return { ...config, ...tasksForMarker(on) }
    },
  },
} satisfies Cypress.ConfigOptions
