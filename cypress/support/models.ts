import { GAMES } from '../../src/games'
import { button, press, typeBet } from './page'

const files = require.context('../../src/games', true, /\/test-model\.ts$/)

/** Every game's test model. */
export const MODELS = GAMES.map(({ id }) => files(`./${id}/test-model.ts`).model)

/** Sends a control's event through the page, and says yes to any question. */
export function perform({ questionFor }, snapshot, { control: { role, label }, event }) {
  if (role === 'textbox') typeBet(event.text)
  else if (role) cy.findByRole(role, { name: label }).click()
  else button((name) => name.split(',')[0] === label).click()
  const question = questionFor(snapshot, event)
  if (question) press(question.confirm)
  if (event.type === 'rules.set') press('Use these rules')
}
