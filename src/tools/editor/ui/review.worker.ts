import { fail } from '../../../core/result'
import { reviewChart } from '../review'
import { editingOf } from './editable-games'

addEventListener(
  'message',
  ({ data: { id, text } }: MessageEvent<{ id: string; text: string }>) => {
    const editing = editingOf(id)
    postMessage(editing ? reviewChart(editing, text) : fail('This table’s chart cannot be edited.'))
  },
)
