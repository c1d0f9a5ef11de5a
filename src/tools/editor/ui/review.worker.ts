import { fail, ok } from '../../../core/result'
import { oddsIn } from '../../../explorer/analysis'
import { analyseText, reviewChart } from '../review'
import { editingOf } from './editable-games'

addEventListener(
  'message',
  ({ data: { id, text, isQuick } }: MessageEvent<{ id: string; text: string; isQuick?: true }>) => {
    const editing = editingOf(id)
    if (!editing) return postMessage(fail('This table’s chart cannot be edited.'))
    if (!isQuick) return postMessage(reviewChart(editing, text))
    const analysis = analyseText(editing, text)
    postMessage(analysis.ok ? ok(oddsIn(analysis.value)) : analysis)
  },
)
