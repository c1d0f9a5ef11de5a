import { fail } from '../../../core/result'
import { judge } from '../judge'
import { playableChart, reviewChart } from '../review'
import { editingOf } from './editable-games'
import type { ReviewRequest } from './workers'

addEventListener('message', ({ data }: MessageEvent<ReviewRequest>) => {
  const editing = editingOf(data.id)
  if (!editing) return postMessage(fail('This table’s chart cannot be edited.'))
  if (data.task === 'judge') return postMessage(judge(editing, data.text, data.goal))
  postMessage((data.task === 'review' ? reviewChart : playableChart)(editing, data.text))
})
