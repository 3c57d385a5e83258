Feature: Playing a trick
  Follow suit if you can. There are no trumps, and the highest card of the suit led takes the trick.

  Background:
    Given Ana is about to deal Minimum
    And she deals these hands:
      | Ana   | 9♠ 10♠ J♥ Q♥ A♥ 10♣ J♣ Q♣ |
      | Boris | 7♠ K♠ 7♥ 8♥ 7♣ 7♦ 10♦ J♦  |
      | Ceca  | 8♠ Q♠ A♠ 9♥ 10♥ K♥ 8♣ 9♣  |
      | Dule  | J♠ K♣ A♣ 8♦ 9♦ Q♦ K♦ A♦   |

  Scenario: Aces of other suits win nothing
    When the turns go round like this:
      | Boris | Ceca | Dule | Ana |
      | 7♦    | A♠   | 8♦   | A♥  |
    Then everyone sees that Dule has taken the trick
    And Dule is to move
    And the totals are Ana 0, Boris 0, Ceca 0, Dule 0

  Scenario: A player who can follow suit must, but need not beat the trick
    When Boris plays K♠
    Then Ceca holds 8♠ Q♠ A♠ 9♥ 10♥ K♥ 8♣ 9♣
    And Ceca may play only 8♠ Q♠ A♠
    When Ceca tries to play K♥
    Then she is told "You must follow suit", and nothing changes

  Scenario: Nobody plays out of turn
    When Ana tries to play A♥
    Then she is told "It is not your turn yet", and nothing changes
