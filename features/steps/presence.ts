import assert from 'node:assert/strict';
import { Then, When } from '@cucumber/cucumber';
import { seatOf } from '../support/words.ts';
import { type LoraWorld, passSecond } from '../support/world.ts';

When('{player} loses the connection', function (this: LoraWorld, name: string) {
  this.table.disconnect(name);
});

When('{player} reconnects', function (this: LoraWorld, name: string) {
  this.table.connect(name);
});

When('{int} seconds pass', async (seconds: number) => {
  // One long tick would move the clock to its end before any timer rang.
  for (let second = 0; second < seconds; second++) await passSecond();
});

Then('{player} has seat {int}', function (this: LoraWorld, name: string, seat: number) {
  assert.equal(this.table.sceneOf(name).me, seat);
});

Then('the others see that {player} is away', function (this: LoraWorld, name: string) {
  const away = this.table.room.seats.filter((seat) => seat?.awaySince !== undefined);
  assert.deepEqual(
    away.map((seat) => seat?.name),
    [name],
  );
});

Then('everyone sees that all four are here', function (this: LoraWorld) {
  assert.equal(this.table.room.seats.filter((seat) => seat && seat.awaySince === undefined).length, 4);
});

Then('nobody is asked how to go on', function (this: LoraWorld) {
  assert.deepEqual(this.table.room.ballots, []);
});

Then(
  'the others may wait for {player}, let a bot play, offer the seat to a newcomer or end the game',
  function (this: LoraWorld, name: string) {
    assert.deepEqual(
      this.table.room.ballots.find(({ seat }) => seat === seatOf(name))?.offers.map(({ choice }) => choice),
      ['wait', 'bot', 'open', 'end'],
    );
  },
);

Then('nobody is asked about {player}', function (this: LoraWorld, name: string) {
  assert.equal(
    this.table.room.ballots.find(({ seat }) => seat === seatOf(name)),
    undefined,
  );
});
