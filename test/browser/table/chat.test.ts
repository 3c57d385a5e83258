import { expect, test } from 'vitest';
import { LINES_KEPT } from '../../../src/match/model/chat.ts';
import { openTable, type Table } from '../support/table.ts';

function say({ server }: Table, text: string): void {
  server.receive(server.match.seats[1]?.player, { type: 'say', remark: { text } });
}

test('the log holds the latest lines in order: when it is full, after a lost link, and on loading', async () => {
  const table = await openTable();
  const { page, proxy } = table;
  const said: string[] = [];
  const sayMore = (count: number): void => {
    for (let line = 0; line < count; line++) say(table, `${said.push(`${said.length + 1}`)}`);
  };
  const expectLatest = async (): Promise<void> => {
    await expect.poll(() => page.locator('.chat-log p > span').allTextContents()).toEqual(said.slice(-LINES_KEPT));
    expect(await page.inputValue('input[name=after]')).toBe(said.at(-1));
  };
  sayMore(LINES_KEPT + 5);
  await expectLatest();

  proxy.cut();
  sayMore(3);
  await expectLatest();
  expect(table.traffic.sockets).toBe(2);
  sayMore(1);
  await expectLatest();

  await table.load();
  await expectLatest();
  sayMore(1);
  await expectLatest();
});
