import { ONE_LIFE, ONE_REPLACEMENT } from './charts'
import { button, drive, exit, pick, placeChips, press, store, typeBet, writeChart } from './page'

const tick = (page, name) => page.getByRole('checkbox', { name }).check()
const shown = (page, text) => page.getByText(text).first().waitFor()
const HANDS = 'KS,QH,7D,JC,TS,AH,9C,8H;2S,3H,4D,KC,QS,JH;2S,3H,4D,KC,QS,JH'

async function openPanels(page) {
  await tick(page, 'Coach')
  await press(page, 'Statechart', 'History')
  for (const name of ['Advice', 'Live statechart', 'History'])
    await page.getByRole('region', { name }).waitFor()
  await page.getByRole('img', { name: /^Diagram/ }).waitFor()
  await page.getByText('Expected', { exact: true }).first().waitFor()
}

/** Every state of every page: an address, then steps that each lead to a named scene. */
export const TOURS = {
  cards: {
    address: `cards?cards=${HANDS}`,
    steps: {
      idle: async () => {},
      betting: (page) => typeBet(page, '1.000'),
      refused: (page) => press(page, 'Start'),
      dealt: (page) => typeBet(page, '60').then(() => press(page, 'Start')),
      'replaced-once': (page) => press(page, 'Replace Card 3'),
      'replaced-twice': (page) => press(page, 'Replace Card 1'),
      evaluated: (page) => press(page, 'Result'),
      'game-over': async (page) => {
        await typeBet(page, (await page.getByTestId('money').textContent()).slice(1))
        await press(page, 'Start', 'Result')
        await shown(page, 'Peak')
      },
    },
  },
  craps: {
    address: 'craps?money=20&dice=33,12,51,22,34,22,56',
    steps: {
      idle: async () => {},
      'come-out': (page) => press(page, 'New Game'),
      point: (page) => press(page, 'Roll', 'Roll'),
      won: (page) => press(page, 'Roll'),
      lost: (page) => press(page, 'New Game', 'Roll', 'Roll'),
      broke: (page) => typeBet(page, '15').then(() => press(page, 'New Game', 'Roll', 'Roll')),
    },
  },
  casino: {
    address: 'casino-craps?money=40.50&dice=33,45,34,11',
    steps: {
      'come-out': (page) => placeChips(page, 'pass', 'place-8'),
      point: async (page) => {
        await press(page, 'Roll')
        await placeChips(page, 'pass-odds', 'come', 'hard-8', 'buy-4', 'any-craps')
        await press(page, 'Roll')
        await placeChips(page, 'come-odds-9')
      },
      'more-bets': (page) => press(page, 'More bets'),
      'my-bets': (page) => press(page, /^My bets/),
      broke: (page) => press(page, 'Roll'),
    },
  },
  daily: {
    address: 'daily?date=2026-11-03',
    steps: {
      deciding: (page) => page.getByTestId('table').waitFor(),
      missed: (page) => press(page, 'Result', 'Start', 'Replace Card 1', 'Result'),
      best: (page) => press(page, 'Start', 'Replace Card 3', 'Replace Card 2', 'Result'),
      finished: async (page) => {
        for (let hand = 4; hand <= 10; hand++) await press(page, 'Start', 'Result')
        await press(page, 'Finish')
      },
      revisited: (page) => press(page, /^Hand 2:/),
      mistakes: async (page) => {
        await press(page, 'Practise my mistakes', 'Statechart')
        await page.getByRole('img', { name: /^Diagram of the daily/ }).waitFor()
      },
    },
  },
  'cards-panels': {
    address: `cards?cards=${HANDS}`,
    steps: {
      review: async (page) => {
        await typeBet(page, '10')
        await press(page, 'Start', 'Replace Card 1', 'Result')
        await openPanels(page)
      },
      advice: async (page) => {
        await press(page, 'Start')
        await tick(page, 'Show hidden cards')
        await page.getByText('The chart as text').click()
      },
      'looking-back': (page) => press(page, /^\d+\. card\.replace/),
    },
  },
  machines: {
    address: 'casino-craps?dice=33',
    steps: {
      choice: (page) => press(page, 'Statechart').then(() => drive(page, 'chip.place')),
      source: (page) => press(page, 'Close', 'The state come-out'),
      housekeeping: (page) => press(page, 'Close').then(() => tick(page, 'Housekeeping')),
      table: (page) => pick(page, 'Table'),
    },
  },
  editor: {
    address: `cards?cards=${HANDS}`,
    steps: {
      mistake: async (page) => {
        await press(page, 'Statechart', 'Edit chart')
        await writeChart(page, '{ initial: "a", states: {\n  a: { always: "b" } } }')
        await press(page, 'Check')
        await page.getByRole('alert').waitFor()
      },
      playing: async (page) => {
        await writeChart(page, ONE_REPLACEMENT)
        await press(page, 'Play this chart')
        await shown(page, 'on an edited chart')
        await shown(page, 'What the edit did')
        await page.getByRole('img', { name: /^Diagram/ }).waitFor()
      },
    },
  },
  'own-rules': {
    address: 'craps?dice=22,34',
    steps: {
      playing: async (page) => {
        await press(page, 'Statechart', 'Edit chart')
        await writeChart(page, ONE_LIFE)
        await press(page, 'Play this chart')
        await shown(page, 'What the edit did')
        await tick(page, 'Coach')
        await press(page, 'Roll', 'Roll')
        await page.getByRole('img', { name: /now in point/ }).waitFor()
      },
      help: (page) => press(page, 'How to play').then(() => shown(page, 'Move, and when')),
    },
  },
  learn: {
    address: 'learn',
    steps: {
      course: (page) => page.getByTestId('progress').waitFor(),
      first: async (page) => {
        await page.getByRole('link', { name: 'Start the first lesson' }).click()
        await page.getByRole('img', { name: /^Diagram/ }).waitFor()
      },
      'not-yet': async (page) => {
        await page.goto(page.url().replace('lesson=1', 'lesson=5'))
        await shown(page, 'Show the result')
        await press(page, 'Check', 'Play that run')
        await shown(page, 'The run ends here.')
        await page.getByRole('img', { name: /now in dealt/ }).waitFor()
      },
      answer: async (page) => {
        await press(page, 'Show the answer')
        await page.getByRole('button', { name: 'The state in-round' }).waitFor()
      },
      solved: async (page) => {
        await page.goto(page.url().replace('lesson=5', 'lesson=10'))
        await shown(page, 'Turn the puck over')
        await press(page, 'Show the answer', 'Check')
        await shown(page, 'Next lesson')
        await page.getByRole('button', { name: 'The state cleaned-out' }).waitFor()
      },
      tutorial: async (page) => {
        await page.goto(page.url().replace('lesson=10', 'read=tutorial'))
        await shown(page, 'Start an empty app')
      },
    },
  },
  'craps-panels': {
    address: 'craps?dice=34,33,12',
    steps: {
      open: (page) => press(page, 'Roll', 'New Game', 'Roll', 'Roll').then(() => openPanels(page)),
      why: async (page) => {
        await press(page, /^\d+\. dice\.roll → won/)
        if (page.viewportSize().width < 1000) await press(page, 'Why?')
        await press(page, /^Guard isSeven true/)
      },
    },
  },
  'casino-panels': {
    address: 'casino-craps?money=1000000.50&dice=33',
    steps: {
      open: async (page) => {
        await placeChips(page, 'pass', 'field', 'hard-8')
        await press(page, 'Roll')
        await openPanels(page)
      },
    },
  },
  strategy: {
    address: 'casino-craps?strategy=hammerlock,10&dice=22,33',
    steps: {
      playing: async (page) => {
        await press(page, 'Step', 'Step')
        await page.getByRole('img', { name: /now in inside/ }).waitFor()
      },
      form: (page) => press(page, 'Edit'),
    },
  },
  shell: {
    address: 'cards',
    steps: {
      help: (page) => press(page, 'How to play').then(() => shown(page, 'Who wins')),
      setup: (page) => press(page, 'Close', 'Set up a game', 'A tie: rule 3'),
      saves: (page) => press(page, 'Close', 'Saves', 'Export'),
      'new-game': async (page) => {
        await press(page, 'Close', '$5', 'Start', 'Result', 'New Game')
      },
      resumed: (page) => store(page, {}),
      sheet: async (page) => {
        if (await button(page, 'More').isVisible())
          await press(page, 'More').then(() => shown(page, 'Sounds'))
      },
      menu: (page) => page.keyboard.press('Escape').then(() => page.getByRole('menuitem').click()),
      damaged: (page) =>
        store(page, { 'statehouse:cards': '{' }).then(() => shown(page, 'Start afresh')),
      'exit-asks': exit,
      closed: async (page) => {
        // A tab that Playwright opened may close itself, and this scene is of one that may not.
        await page.evaluate(() => void (window.close = () => {}))
        await press(page, 'Exit anyway')
      },
    },
  },
  lab: {
    address: 'lab?runs=300',
    steps: {
      done: async (page) => {
        await shown(page, 'Finished.')
        await page.getByText('Set-up 1 as tables').click()
        await page.locator('summary', { hasText: 'Casino craps' }).click()
      },
      refused: (page) =>
        page
          .getByLabel('Runs')
          .fill('x')
          .then(() => press(page, 'Run')),
      running: (page) =>
        page
          .getByLabel('Runs')
          .fill('250000')
          .then(() => press(page, 'Run')),
    },
  },
  'bad-link': { address: 'cards?cards=XX', steps: { shown: async () => {} } },
  'not-found': { address: 'roulette', steps: { shown: async () => {} } },
}
