// Every stack is measured from outside, by the same counters.
import { subscribe } from 'node:diagnostics_channel';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { sum } from '../driver/report.ts';
import type { Server } from '../driver/server.ts';

const TICK_MICROSECONDS = 10_000;

export function requireProc(): void {
  if (existsSync('/proc/self/stat')) return;
  console.error("This benchmark reads the server's CPU time and memory from /proc, so it needs Linux.");
  process.exit(2);
}

/** User and system time of all threads. The scheduler's count, where it is kept, is far finer than clock ticks. */
export function cpuMicroseconds({ child: { pid } }: Server): number {
  if (!existsSync(`/proc/${pid}/schedstat`)) {
    const afterName = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1) ?? '';
    return sum(afterName.split(' ').slice(11, 13).map(Number)) * TICK_MICROSECONDS;
  }
  const nanoseconds = (thread: string): number =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'), 10);
  return sum(readdirSync(`/proc/${pid}/task`).map(nanoseconds)) / 1000;
}

export function residentBytes({ child: { pid } }: Server): number {
  return Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024;
}

/** Counts what this process reads from the TCP sockets it opens from now on: framing, heartbeats and pings too. */
export function meterSockets(): () => number {
  const sockets = new Set<Socket>();
  subscribe('net.client.socket', (message) => sockets.add((message as { socket: Socket }).socket));
  return () => sum(Array.from(sockets, (socket) => socket.bytesRead));
}
