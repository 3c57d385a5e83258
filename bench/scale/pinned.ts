import { pinApart, unpin } from '../driver/cores.ts';
import { type Launch, type Server, startServer } from '../driver/server.ts';

export async function startPinned({ flags = [], ...launch }: Launch): Promise<Server> {
  unpin();
  const server = await startServer({ ...launch, flags: ['--no-rate-limit', ...flags] });
  if (!pinApart(server.child.pid as number)) console.log('  The processes are not pinned to cores');
  return server;
}
