import type { Writable } from 'node:stream';

/** Room for the longest header of a frame from a server, before its text. */
const HEAD = 10;
const WHOLE_TEXT = 0x81;
const USUAL_BYTES = 65_536;

let bytes = Buffer.allocUnsafeSlow(USUAL_BYTES);
/** The text that `bytes` begins with, and where it ends. */
let kept = '';
let keptEnd = HEAD;

/**
 * Writes two texts as one websocket frame (RFC 6455, section 5.2). The sockets of a table are served in a row, so what
 * they share is encoded once. `ws` would take a buffer for each socket, and hand the kernel its header apart.
 */
export function writeText(wire: Writable, shared: string, personal: string): void {
  const most = HEAD + 3 * (shared.length + personal.length);
  if (most > bytes.length) startAfresh(most);
  if (shared !== kept) {
    kept = shared;
    keptEnd = HEAD + bytes.write(shared, HEAD);
  }
  const end = personal ? keptEnd + bytes.write(personal, keptEnd) : keptEnd;
  const frame = bytes.subarray(writeHeader(end - HEAD), end);
  // The kernel nearly always takes it all at once. If not, the socket holds on to this buffer, which must then stay as it is.
  wire.write(wire.writableLength > 0 ? Buffer.from(frame) : frame);
  if (wire.writableLength === frame.length) startAfresh(USUAL_BYTES);
}

/** Gives where it starts. */
function writeHeader(length: number): number {
  const extra = length < 126 ? 0 : length < 65_536 ? 2 : 8;
  const start = HEAD - 2 - extra;
  bytes[start] = WHOLE_TEXT;
  bytes[start + 1] = extra === 0 ? length : extra === 2 ? 126 : 127;
  if (extra === 2) bytes.writeUInt16BE(length, start + 2);
  if (extra === 8) bytes.writeBigUInt64BE(BigInt(length), start + 2);
  return start;
}

function startAfresh(size: number): void {
  bytes = Buffer.allocUnsafeSlow(size);
  kept = '';
  keptEnd = HEAD;
}
