import '@testing-library/cypress/add-commands'

// Cypress clears localStorage between tests, but not IndexedDB, where the games are saved.
beforeEach(
  () =>
    new Promise((resolve) => {
      indexedDB.deleteDatabase('statehouse-player').onsuccess = () => resolve()
    }),
)
