import type { Branch, Exercise, StateConfig } from '../editing'

function dropEleven(later: StateConfig): void {
  later.always = later.always?.filter(({ guard }) => guard !== 'isEleven')
}

function payingDouble(branch: Branch): Branch {
  const pays = { type: 'payWin', params: { pays: 2 } }
  return {
    ...branch,
    actions: branch.actions?.map((action) => (action === 'payWin' ? pays : action)),
  }
}

/** Two of the six. The others are at cards. */
export const exercises: Exercise[] = [
  {
    number: 2,
    idea: 'A guard',
    title: '11 no longer loses',
    task: 'Branches are tried in order, and the first whose guard passes is taken. Once a Point is on, let only a 7 lose.',
    hint: 'Delete the isEleven branch of later-roll, and leave the one in first-roll alone.',
    answer: (state) => dropEleven(state('later-roll')),
  },
  {
    number: 6,
    idea: 'Parameters',
    title: 'The real Pass Line',
    task: 'One guard or action can serve many rules, through its params. Let 2, 3 and 12 lose on the first roll, and only a 7 after the Point; and let every win pay 2. Watch the return on $1 fall from $1.0854 to $0.9859.',
    hint: "In first-roll, copy later-roll’s losing branch, with the guard { type: 'isTotal', params: { totals: [2, 3, 12] } }. Delete later-roll’s isEleven branch. Write each payWin as { type: 'payWin', params: { pays: 2 } }.",
    answer(state) {
      const [first, later] = [state('first-roll'), state('later-roll')]
      dropEleven(later)
      first.always?.unshift({
        guard: { type: 'isTotal', params: { totals: [2, 3, 12] } },
        target: 'losing',
        actions: ['takeStake', 'reportRound'],
      })
      for (const roll of [first, later]) roll.always = roll.always?.map(payingDouble)
    },
  },
]
