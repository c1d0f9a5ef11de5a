import { readFileSync } from 'node:fs'
import type { PassedOver } from './class-download'
import { gameScore, isLost, scoreText } from './marks'
import type { Check, GameMarks, MarkedRow, Marks } from './marks'
import { markup, type Markup } from './markup'
import { remarksOn } from './report-text'
import { BONUS_ROW, GAME_NAMES } from './scheme'

const STYLE = { markup: readFileSync(new URL('report.css', import.meta.url), 'utf8') }

/** The policy is a second guard: even a tag that got through could run nothing and fetch nothing. */
function page(title: string, body: Markup): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body><main><h1>${title}</h1>${body}</main></body>
</html>
`.markup
}

function image(picture: string | undefined): Markup | '' {
  if (!picture) return ''
  return markup`<img alt="The page when the check failed" src="data:image/png;base64,${picture}">`
}

function detailsOf({ part, quotes, failure }: Check, home: string): Markup[] {
  const quoted = quotes.map(([when, text]) => markup`<p class="faint">${when}: <q>${text}</q></p>`)
  if (!failure) return quoted
  const { expected, seen, hash, steps, picture } = failure
  const link = home
    ? markup`<dt>To see it again, open</dt><dd><a href="${home + hash}">${hash}</a></dd>`
    : markup`<dt>To see it again, open your page with this after its address</dt><dd><code>${hash}</code></dd>`
  return [
    ...quoted,
    markup`<div class="failure"><dl>
<dt>Expected${part && `, for ${part}`}</dt><dd>${expected}</dd>
<dt>Seen</dt><dd>${seen}</dd>
${hash && link}${steps.length ? markup`<dt>Then</dt><dd>${steps.join(', ')}</dd>` : ''}
</dl>${image(picture)}</div>`,
  ]
}

function rowOf(row: MarkedRow, home: string): Markup {
  const { id, what, earned, points, checks } = row
  const [look, sign] =
    earned === null ? ['faint', ''] : isLost(row) ? ['lost', '✗ '] : ['full', '✓ ']
  const parts = checks.map(
    ({ part, failure }) =>
      `${part}: ${scoreText(failure ? 0 : points / checks.length, points / checks.length)}`,
  )
  const note =
    earned === null
      ? (checks.find(({ whyUnjudged }) => whyUnjudged)?.whyUnjudged ??
        (id === BONUS_ROW ? 'It is optional.' : 'It needs Statehouse’s linter on the source.'))
      : checks.length > 1
        ? parts.join(', ')
        : ''
  const details = checks.flatMap((check) => detailsOf(check, home))
  return markup`<tr id="${id}"><th scope="row">${id}</th><td>${what}${note && markup`<p class="faint">${note}</p>`}</td><td class="marks ${look}">${sign}${scoreText(earned, points)}</td></tr>
${details.length ? markup`<tr class="details"><td colspan="3">${details}</td></tr>` : ''}`
}

function sectionOf(
  { game, rows, problem, picture, notes, isAbsent }: GameMarks,
  home: string,
): Markup | '' {
  if (isAbsent) return ''
  const body = problem
    ? markup`<p class="problem">${problem}</p>${image(picture)}`
    : markup`<table class="rows"><thead><tr><th scope="col">Row</th><th scope="col">What was checked</th><th scope="col" class="marks">Marks</th></tr></thead>
<tbody>${rows.map((row) => rowOf(row, home))}</tbody></table>`
  return markup`<h2>${GAME_NAMES[game]}</h2>${notes.map((note) => markup`<p class="faint">${note}</p>`)}${body}`
}

/** One target's report, whole in one file, to hand back to whoever wrote the solution. */
export function reportHtml({ name, home, games }: Marks): string {
  const totals = games.map(
    (marks) =>
      markup`<p>${GAME_NAMES[marks.game]} <b class="${marks.total === marks.outOf ? 'full' : ''}">${gameScore(marks)}</b></p>`,
  )
  const lost = games.flatMap(({ rows }) => rows.filter(isLost))
  const links = lost.map(({ id }, index) => markup`${index ? ', ' : ''}<a href="#${id}">${id}</a>`)
  return page(
    `Marks for ${name}`,
    markup`<div class="totals">${totals}</div>
${lost.length ? markup`<p>Marks were lost on ${links}.</p>` : ''}
${games.map((game) => sectionOf(game, home))}`,
  )
}

/** Several targets in one table. `files` are their own reports, which it links to. */
export function summaryHtml(
  all: readonly Marks[],
  files: readonly string[],
  passedOver: readonly PassedOver[],
): string {
  const headings = (all[0]?.games ?? []).map(
    ({ game }) => markup`<th scope="col" class="marks">${GAME_NAMES[game]}</th>`,
  )
  const rows = all.map((marks, index) => {
    const scores = marks.games.map((game) => markup`<td class="marks">${gameScore(game)}</td>`)
    return markup`<tr><th scope="row"><a href="${files[index] ?? ''}">${marks.name}</a></th>${scores}<td>${remarksOn(marks)}</td></tr>\n`
  })
  const others = passedOver.map(({ file, why }) => markup`<li><code>${file}</code>: ${why}</li>`)
  return page(
    `Marks for ${all.length} solutions`,
    markup`<table><thead><tr><th scope="col">Solution</th>${headings}<th scope="col">Remarks</th></tr></thead><tbody>${rows}</tbody></table>
${others.length ? markup`<h2>Passed over</h2><ul>${others}</ul>` : ''}`,
  )
}
