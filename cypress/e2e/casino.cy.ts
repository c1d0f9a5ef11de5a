import {
  button,
  expectState,
  expectText,
  message,
  openTool,
  press,
  spot,
  visit,
} from '../support/page'

const bet = (...names) => names.forEach((name) => spot(name).click())
const choose = (name) => cy.findByRole('radio', { name }).check()

function roll(call, items, money, staked) {
  press('Roll')
  message().should('contain.text', call)
  expectText('outcome', items)
  expectText('money', money)
  expectText('staked', staked)
}

describe('Casino craps', () => {
  it('plays a whole shooter’s hand', () => {
    visit('casino-craps?dice=66,33,45,53,24,34,22,16')
    bet('Don’t Pass')
    roll('12, craps', 'Don’t Pass pushed, $5 back.', '$1,000', '$0')
    bet('Pass Line', 'Pass Line')
    roll('the point is 6', '', '$990', '$10')
    bet('Come', 'Hard 8', 'Place 8')
    choose('$25')
    bet('Pass odds')
    roll('still 6', 'Come moved to 9.', '$950', '$50')
    choose('$5')
    bet('Come odds 9', 'Come odds 9')
    roll('8 the easy way', 'Hard 8 lost $5. Place 8 won $5.83 and stays up.', '$945.83', '$55')
    roll('the point is made', 'Pass Line won $10. Pass odds won $30.', '$1,020.83', '$20')
    expectState('come-out')
    roll(
      '7, a natural',
      'Come 9 lost $5. Come odds 9 off, $10 returned. Place 8 was off.',
      '$1,030.83',
      '$5',
    )
    bet('Don’t Pass', 'Field')
    roll('the point is 4', 'Field won $5.', '$1,030.83', '$10')
    bet('Don’t Pass odds')
    roll(
      'seven out',
      'Place 8 lost $5. Don’t Pass won $5. Don’t Pass odds won $2.50.',
      '$1,043.33',
      '$0',
    )
    button('Roll').should('be.disabled')
  })

  it('says why a spot is closed or a chip is refused, and changes nothing', () => {
    visit('casino-craps?dice=22&money=60')
    spot('Come').should('have.attr', 'aria-disabled', 'true').click()
    message().should('have.text', 'Come bets need a point.')
    bet('Pass Line')
    press('Roll')
    choose('$25')
    spot('Pass odds').should('have.attr', 'aria-disabled', 'false').click()
    message().should('contain.text', 'Pass odds can hold $15')
    choose('$100')
    bet('Field')
    message().should('contain.text', 'more than your $55')
    expectText('staked', '$5')
    button('Take down Pass Line, $5').should('be.disabled')
  })

  it('takes down, undoes, clears and repeats', () => {
    visit('casino-craps?dice=22,34')
    bet('Pass Line')
    press('Roll')
    bet('Pass odds', 'Buy 10', 'Lay 9', 'Two')
    press('Take down Lay 9, $5', 'Undo')
    expectText('staked', '$25')
    press('Undo', 'Undo')
    expectText('staked', '$15')
    press('Roll', 'Repeat')
    message().should('have.text', 'Put $10 back up. Skipped Pass odds (no point is on).')
    press('Clear')
    expectText('money', '$985')
  })

  it('plays a shooter’s hand on a phone with a player’s short cuts', () => {
    const others = () => cy.findByRole('list', { name: 'Other bets' })
    visit('casino-craps?dice=22,35,13,33,24,45,34')
    bet('Pass Line')
    press('More bets')
    bet('Fire')
    press('Roll', 'Full odds', 'More bets', '$66 inside')
    expectText('staked', '$91')
    roll('8 the easy way', 'Place 8 won $21 and stays up.', '$930', '$91')
    press('Press')
    message().should('have.text', 'Pressed Place 8 to $36.')
    roll('the point is made', 'Pass Line won $5. Pass odds won $30.', '$967', '$89')
    others().should('be.visible').and('contain.text', '1/6')
    press(/^My bets/)
    cy.findByRole('checkbox', { name: 'Place 6 works on the come-out' }).click()
    roll('the point is 6', 'Place 6 won $21 and stays up.', '$988', '$89')
    press(/^My bets/, 'Take $18 off Place 8', 'Roll')
    spot('Place 6').should('contain.text', '+$21').and('contain.text', 'ON')
    expectText('shooter', '5 rolls, 2 points. Best: 5 rolls')
    press('Roll', 'Roll')
    message().should('contain.text', 'seven out')
    others().should('contain.text', 'Fire').and('contain.text', '−$5')
    openTool('History')
    cy.findByRole('heading', { name: 'Shooter: 7 rolls, 2 points, +$27' })
    cy.findByRole('link', { name: 'Replay' }).should(
      'have.attr',
      'href',
      '#/casino-craps?dice=22,35,13,33,24,45,34&money=1000',
    )
  })

  it('keeps the table’s rules and the chosen chip through a reload', () => {
    visit('casino-craps')
    press(/^My bets/, 'Table rules')
    cy.findByRole('textbox', { name: 'Minimum ($)' }).type('{selectall}0')
    cy.findByRole('alert').should('contain.text', 'from $1 to $10,000')
    cy.findByRole('textbox', { name: 'Minimum ($)' }).type('{selectall}10')
    cy.findByRole('combobox', { name: 'Field' }).select('Triple on 12')
    press('Use these rules')
    choose('$1')
    cy.reload()
    cy.findByRole('radio', { name: '$1' }).should('be.checked')
    spot('Field').should('contain.text', '3 to 1 on 12').click()
    message().should('contain.text', 'Field now holds $10, the table’s minimum')
    button('Table rules').should('be.disabled')
  })
})
