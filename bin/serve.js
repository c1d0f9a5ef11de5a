import { once } from 'node:events'
import { createServer } from 'node:http'
import serveStatic from 'serve-static'

/** Nothing inline, no eval, and no other origin. */
export const CONTENT_SECURITY_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'"

/**
 * Answers GET and HEAD from one folder, and nothing outside it, under the policy. It looks at the
 * disk on each request, so a rebuild is served without a restart.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export function filesIn(folder) {
  const send = serveStatic(folder, { fallthrough: false, redirect: false })
  return (request, response) => {
    /** @param {number} status */
    function refuse(status) {
      if (response.headersSent) response.destroy()
      else response.writeHead(status, { 'Content-Type': 'text/plain', 'Content-Length': 0 }).end()
    }
    response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY)
    response.setHeader('X-Content-Type-Options', 'nosniff')
    try {
      send(request, response, (error) => refuse(error?.status ?? 404))
    } catch {
      // The address could not be parsed.
      refuse(400)
    }
  }
}

/**
 * Serves a folder until the server is closed. Port 0 takes any free port.
 * @param {string} folder
 * @param {string} host
 * @param {number} port
 * @returns {Promise<{ server: import('node:http').Server, url: string }>}
 */
export async function serve(folder, host, port) {
  const server = createServer(filesIn(folder))
  await once(server.listen(port, host), 'listening')
  const address = /** @type {import('node:net').AddressInfo} */ (server.address())
  return { server, url: `http://${host.includes(':') ? `[${host}]` : host}:${address.port}/` }
}
