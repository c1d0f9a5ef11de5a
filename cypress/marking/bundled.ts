// The marking spec as the package runs it, with no support file.
import '@testing-library/cypress/add-commands'
import '../e2e/marking.cy'
