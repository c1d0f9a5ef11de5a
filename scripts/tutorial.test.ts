import { readFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { expect, test } from 'vitest'
import { COMPONENT, followTutorial } from './tutorial'

const tutorial = readFileSync('docs/tutorial.md', 'utf8')
const inExample = (path) => readFileSync(`examples/minimal/${path}`, 'utf8')

/** A reader's indents and blank lines are their own. */
async function tidy(text, filepath) {
  const formatted = await format(text, { ...(await resolveConfig(filepath)), filepath })
  return formatted.replace(/\n+/g, '\n')
}

test('following the tutorial as far as its Cypress test gives the example', async () => {
  const { files } = followTutorial(tutorial).find(({ title }) => title.includes('Cypress'))
  expect(Object.keys(files)).toEqual([COMPONENT, 'cypress.config.js', 'cypress/e2e/round.cy.js'])
  for (const [path, text] of Object.entries(files))
    expect(await tidy(text, path), path).toBe(await tidy(inExample(path), path))
})

test('it installs each package that its code imports', () => {
  const code = Object.values(followTutorial(tutorial).at(-1).files).join('\n')
  const imported = [...code.matchAll(/(?:from|import) '((?:@[^/]+\/)?[^./']+)/g)].map(([, n]) => n)
  const installs = tutorial.match(/^npm (install|create) .*/gm).join('\n')
  expect(imported).toContain('statehouse')
  for (const name of imported) expect(installs).toContain(name)
})

test('the example asks for the versions that this project is tested with', () => {
  const { dependencies, devDependencies } = JSON.parse(inExample('package.json'))
  const ours = JSON.parse(readFileSync('package.json', 'utf8')).devDependencies
  expect(ours).toMatchObject({ ...dependencies, ...devDependencies })
  expect(tutorial).toContain(` cypress@${ours.cypress} `)
})

test.each([
  ['Something like this:', 'does not say where'],
  ['Above `<footer>`, add:', 'Exactly one line'],
  ['Below `<button`, add:', 'Exactly one line'],
])('code under “%s” cannot be followed', (prose, problem) => {
  const step = `\n## More\n\n${prose}\n\n\`\`\`html\n<hr />\n\`\`\`\n`
  expect(() => followTutorial(tutorial + step)).toThrow(problem)
})
