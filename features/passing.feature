Feature: Passing in Lora
  A player passes only when no card of theirs fits the layout. The server checks, and everyone sees it.

  Background:
    Given Ana is about to deal Lora
    And she deals these hands:
      | Ana   | 10♠ J♠ 10♥ J♥ 10♣ J♣ 10♦ J♦ |
      | Boris | Q♠ K♠ Q♥ K♥ Q♣ K♣ Q♦ A♦     |
      | Ceca  | A♠ 7♠ A♥ 7♥ A♣ 7♣ K♦ 7♦     |
      | Dule  | 8♠ 9♠ 8♥ 9♥ 8♣ 9♣ 8♦ 9♦     |

  Scenario: A player with no card that fits passes
    When Boris plays Q♠
    Then Ceca must pass
    When Ceca passes
    Then everyone sees that Ceca has passed
    And Dule is to move

  Scenario: A player with a card that fits may not pass
    When Boris plays Q♦
    And Ceca tries to pass
    Then she is told "You hold a card that fits, so you cannot pass", and nothing changes

  Scenario: After three passes the fourth player goes again
    When the turns go round like this:
      | Boris | Ceca | Dule | Ana  |
      | Q♠    | pass | pass | pass |
    Then Boris is to move
    And Boris may play only K♠ Q♥ Q♣ Q♦
