import { isUtf8 } from 'node:buffer'
import { createWriteStream, mkdirSync, mkdtempSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import yauzl, { type Entry } from 'yauzl'
import { fail, ok, type Result } from '../src/core/result'

/** What is left of the limit on one hand-in, which zips inside it share. */
export interface Allowance {
  bytes: number
  files: number
}

const MOST: Allowance = { bytes: 500e6, files: 50_000 }
const TOO_MUCH = `it holds over ${MOST.bytes / 1e6} MB or ${MOST.files.toLocaleString('en')} files, which is the limit.`
const UTF8_FLAG = 0x800

/** The whole limit. */
export const newAllowance = (): Allowance => ({ ...MOST })

/** A Mac writes names in UTF-8 without saying so, and some sites begin them with a slash. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0)
  const name = yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).replace(/^\/+/, '')
  if (yauzl.validateFileName(name)) throw new Error(`“${name}” would land outside its folder.`)
  return name
}

async function unpack(path: string, folder: string, allowance: Allowance): Promise<void> {
  const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false })
  try {
    const files: [string, Entry][] = []
    // Nothing is written until the sizes add up. yauzl holds each entry to the size that it declares.
    for await (const entry of zip.eachEntry()) {
      allowance.bytes -= entry.uncompressedSize
      allowance.files -= 1
      if (allowance.bytes < 0 || allowance.files < 0) throw new Error(TOO_MUCH)
      if (entry.isEncrypted()) throw new Error('it needs a password.')
      if (/[^/]$/.test(nameOf(entry))) files.push([join(folder, nameOf(entry)), entry])
    }
    for (const [file, entry] of files) {
      mkdirSync(dirname(file), { recursive: true })
      await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(file))
    }
  } finally {
    zip.close()
  }
}

/** Unpacks a zip into a new folder inside `scratch`, and gives that. It makes only plain files. */
export async function unzip(
  path: string,
  scratch: string,
  allowance: Allowance,
): Promise<Result<string>> {
  const folder = mkdtempSync(join(scratch, 'zip-'))
  try {
    await unpack(path, folder, allowance)
    return ok(folder)
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException
    const why = /central directory/i.test(message)
      ? 'it is cut short, or is not a zip.'
      : (code ?? message)
    return fail(`${basename(path)} cannot be unpacked: ${why}`)
  }
}
