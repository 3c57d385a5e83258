Feature: Lora contract
  There are no tricks. The first card fixes the rank on which every suit opens, and each suit builds upward.
  The first player out scores −8, and the others a point for each card they still hold.

  Background:
    Given Ana is about to deal Lora
    And she deals these hands:
      | Ana   | 7♦ 8♦ 9♦ 10♦ J♦ J♥ K♣ A♣ |
      | Boris | Q♠ K♠ A♠ 7♠ 8♠ 9♠ 10♠ J♠ |
      | Ceca  | Q♥ K♥ A♥ 7♥ 8♥ 9♥ 10♥ Q♣ |
      | Dule  | Q♦ K♦ A♦ 7♣ 8♣ 9♣ 10♣ J♣ |

  Scenario: Boris goes out first
    When the turns go round like this:
      | Boris | Ceca | Dule | Ana  |
      | Q♠    | Q♥   | Q♦   | pass |
      | K♠    | K♥   | K♦   | pass |
      | A♠    | A♥   | A♦   | 7♦   |
      | 7♠    | 7♥   | pass | 8♦   |
      | 8♠    | 8♥   | pass | 9♦   |
      | 9♠    | 9♥   | pass | 10♦  |
      | 10♠   | 10♥  | pass | J♦   |
      | J♠    |      |      |      |
    Then everyone sees the row Q♠ K♠ A♠ 7♠ 8♠ 9♠ 10♠ J♠
    And the deal scores Ana +3, Boris −8, Ceca +1, Dule +5

  Scenario: The first card fixes the starting rank
    When Boris plays Q♠
    Then Ceca may play only Q♥ Q♣

  Scenario: The seven follows the ace, and nothing builds downward
    When the turns go round like this:
      | Boris | Ceca | Dule | Ana  |
      | Q♠    | Q♥   | Q♦   | pass |
      | K♠    | K♥   | K♦   | pass |
      | A♠    | A♥   | A♦   | 7♦   |
    Then Boris may play only 7♠
    When Boris tries to play J♠
    Then he is told "That card does not fit yet", and nothing changes
