import { fail } from '../../../core/result'
import { oddsIn, reviewChart } from '../review'
import { editingOf } from './editable-games'

addEventListener(
  'message',
  ({ data: { id, text, isQuick } }: MessageEvent<{ id: string; text: string; isQuick?: true }>) => {
    const editing = editingOf(id)
    if (!editing) return postMessage(fail('This table’s chart cannot be edited.'))
    postMessage((isQuick ? oddsIn : reviewChart)(editing, text))
  },
)
