Feature: Speed
  Two players race to get rid of twenty cards each, onto two piles, with no turns.

  Rule: The cards turn over when both are ready

    Scenario: The deal
      Given Ana and Boris sit down to 3 rounds of Speed
      Then each racer has 5 cards and draws from 15, and each replacement pile has 5
      When Ana confirms
      Then no card is face up for anyone
      When Boris confirms
      Then both centre cards and each racer's own five are face up

  Rule: A card goes one rank up or down, and the first to arrive stays

    Background:
      Given Ana and Boris race from this deal:
        | Ana   | 7♥ 8♥ A♦ 6♣ 10♠ / 4♥ |
        | Boris | 5♣ 2♦ Q♦ 9♦ 3♠       |
        | left  | 6♠                   |
        | right | K♠                   |

    Scenario: A played card is replaced from the draw pile
      When Ana throws 7♥ on the left pile
      Then the centre shows 7♥ K♠
      And Ana races with 4♥ 8♥ A♦ 6♣ 10♠

    Scenario: Ranks wrap
      When Ana throws A♦ on the right pile
      And Boris throws 2♦ on the right pile
      Then the centre shows 6♠ 2♦

    Scenario: An equal rank does not fit
      When Ana throws 6♣ on the left pile
      Then Ana hears "That card does not fit: it must be one higher or one lower."

    Scenario: Both go for one pile
      When Boris throws 5♣ on the left pile
      And Ana throws 7♥ on the left pile
      Then Ana hears "Your opponent got there first. Your card is back."
      And the centre shows 5♣ K♠
      And Ana races with 7♥ 8♥ A♦ 6♣ 10♠

    Scenario: Plays that cross on their way all count
      Given neither racer's screen has caught up
      When Ana throws 7♥ on the left pile
      And Boris throws Q♦ on the right pile
      And Ana throws 8♥ on the left pile
      Then the centre shows 8♥ Q♦

    Scenario: No flip while there is a play
      When Ana asks for a flip
      Then Ana hears "No flip yet: you still have a card to play."

  Rule: When both are stuck, they agree on a flip

    Scenario: The flip
      Given Ana and Boris race from this deal:
        | Ana   | 2♣ 2♦ 9♥ 9♠ 10♠ |
        | Boris | 3♣ 3♦ 9♣ 9♦ 10♦ |
        | left  | 6♠ / 8♦         |
        | right | K♠ / 4♦         |
      When Ana asks for a flip
      Then the centre shows 6♠ K♠
      When Boris asks for a flip
      Then the centre shows 8♦ 4♦

    Scenario: Empty replacement piles are rebuilt
      Given Ana and Boris race from this deal:
        | Ana   | 2♣ 2♦ 2♥ 2♠ 4♣ / J♥  |
        | Boris | K♣ K♦ K♥ K♠ A♣       |
        | left  | 7♣ / 7♦ 7♥ 7♠ 8♣ 8♦  |
        | right | 9♣ / 9♦ 9♥ 9♠ 10♣ 5♦ |
      When both racers flip 5 times
      And Ana throws 4♣ on the right pile
      Then the replacement piles have 0 and 0 cards
      When both racers flip 1 time
      Then the replacement piles have 5 and 6 cards

    Scenario: No flip can ever open a play
      Given Ana and Boris race from this deal:
        | Ana   | 2♣ 2♦ 2♥ 2♠ 3♣        |
        | Boris | 3♦ 3♥ 3♠ 4♣ 4♦        |
        | left  | 7♣ / 7♦ 7♥ 7♠ 8♣ 8♦   |
        | right | 9♣ / 9♦ 9♥ 9♠ 10♣ 10♦ |
      When 3 seconds pass
      Then round 1 is dealt face down, at 0 to 0

  Rule: A majority of the rounds wins

    Scenario Outline: A match of <rounds>
      Given Ana and Boris sit down to <rounds> rounds of Speed
      When they race to the end
      Then the race's winner has <majority> rounds

      Examples:
        | rounds | majority |
        | 1      | 1        |
        | 3      | 2        |
        | 5      | 3        |
        | 7      | 4        |

  Rule: There is no result until a card has been turned

    Scenario: The host has left to send the link
      Given Ana and Boris sit down to 3 rounds of Speed
      When Ana drops out of the race
      And 30 seconds pass
      And Boris claims a walkover
      Then Boris hears "There is no such vote at the moment."

  Rule: An absence pauses the race

    Background:
      Given Ana and Boris sit down to 3 rounds of Speed
      And Ana confirms
      And Boris confirms
      When Boris drops out of the race
      Then no card is face up for anyone

    Scenario: Both confirm before it resumes
      When Boris comes back to the race
      And Boris confirms
      Then no card is face up for anyone
      When Ana confirms
      Then both centre cards and each racer's own five are face up

    Scenario: A walkover
      When 29 seconds pass
      And Ana claims a walkover
      Then Ana hears "There is no such vote at the moment."
      When 1 seconds pass
      And Ana claims a walkover
      Then Ana has won the race
