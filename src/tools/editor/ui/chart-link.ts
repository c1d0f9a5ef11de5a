import { fromBase64, toBase64 } from '../../../core/base64'
import { fail, ok, type Result } from '../../../core/result'
import { LIMITS, TOO_LONG } from '../limits'

/** A chart's text as a link's `chart` parameter: deflated, then in base64 for addresses. */
export async function packChart(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'))
  return toBase64(new Uint8Array(await new Response(packed).arrayBuffer()))
}

/** Stops at the limit, so that a short link cannot unpack into something huge. */
export async function unpackChart(parameter: string): Promise<Result<string>> {
  try {
    const unpacked = new Blob([fromBase64(parameter)])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'))
    const reader = unpacked.pipeThrough(new TextDecoderStream()).getReader()
    let text = ''
    for (let piece; !(piece = await reader.read()).done;) {
      text += piece.value
      if (text.length > LIMITS.characters) return reader.cancel().then(() => fail(TOO_LONG))
    }
    return ok(text)
  } catch {
    return fail('The link’s “chart” has been cut short or changed. Ask for the link again.')
  }
}
