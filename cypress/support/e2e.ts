import '@testing-library/cypress/add-commands'
