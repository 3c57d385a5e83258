Feature: A whole game
  Each player deals all seven contracts. After 28 deals the lowest total wins, and equal totals share a place.

  To keep the sums short, these players are dealt one whole suit each. Whoever leads then takes every trick and goes
  out first, scoring +8 −8 +8 −8 +8 +8 −8 over a dealer's seven deals, while the others score +1 in Lora.
  Left at that, everyone ends on 11.

  Background:
    Given each player is dealt one whole suit, unless other cards are shown

  Scenario Outline: The deal moves on after seven contracts
    Given four players have started a game
    When they play on until deal <deal> is dealt
    Then it is deal <deal> of 28, dealt by <dealer>
    And the contract is <contract>
    And <leader> is to move

    Examples:
      | deal | dealer | contract | leader |
      | 7    | Ana    | Lora     | Boris  |
      | 8    | Boris  | Minimum  | Ceca   |
      | 17   | Ceca   | Queens   | Dule   |
      | 28   | Dule   | Lora     | Ana    |

  Scenario: The next deal follows by itself after a look at the scores
    Given four players have started a game
    When they play out the deal
    And 10 seconds pass
    Then it is deal 2 of 28, dealt by Ana
    And the totals are Ana 0, Boris 8, Ceca 0, Dule 0

  Scenario: The lowest total wins
    Given Ana is about to deal Minimum
    When she deals, and the tricks fall like this:
      | Ana | Boris | Ceca | Dule | taken by |
      | A♠  | 7♠    | 9♠   | J♠   | Ana      |
      | 7♥  | 9♥    | A♥   | K♥   | Ceca     |
      | A♣  | 7♣    | 9♣   | J♣   | Ana      |
      | 7♦  | 9♦    | A♦   | J♦   | Ceca     |
      | 8♠  | 10♠   | Q♠   | K♠   | Dule     |
      | 8♥  | 10♥   | Q♥   | J♥   | Ceca     |
      | K♣  | 8♣    | 10♣  | Q♣   | Ana      |
      | 8♦  | 10♦   | K♦   | Q♦   | Ceca     |
    And they play to the end
    Then the game is over after 28 deals, with these standings:
      | place | player | total |
      | 1     | Boris  | 3     |
      | 2     | Dule   | 12    |
      | 3     | Ana    | 14    |
      | 4     | Ceca   | 15    |

  Scenario: Two players share the win, and nobody is second
    Given Ana is about to deal Maximum
    When she deals, and the tricks fall like this:
      | Ana | Boris | Ceca | Dule | taken by |
      | A♠  | 7♠    | 9♠   | J♠   | Ana      |
      | 7♥  | 9♥    | A♥   | K♥   | Ceca     |
      | A♣  | 7♣    | 9♣   | J♣   | Ana      |
      | 7♦  | 9♦    | A♦   | J♦   | Ceca     |
      | K♠  | 8♠    | 10♠  | Q♠   | Ana      |
      | 8♥  | 10♥   | Q♥   | J♥   | Ceca     |
      | K♣  | 8♣    | 10♣  | Q♣   | Ana      |
      | 8♦  | 10♦   | K♦   | Q♦   | Ceca     |
    And they play to the end
    Then the game is over after 28 deals, with these standings:
      | place | player | total |
      | 1     | Ana    | 7     |
      | 1     | Ceca   | 7     |
      | 3     | Dule   | 11    |
      | 4     | Boris  | 19    |

  Scenario: A rematch starts from nothing, with the next dealer
    Given four players have started a game
    When they play to the end
    Then the game is over after 28 deals, with these standings:
      | place | player | total |
      | 1     | Ana    | 11    |
      | 1     | Boris  | 11    |
      | 1     | Ceca   | 11    |
      | 1     | Dule   | 11    |
    When all four ask for a rematch
    Then it is deal 1 of 28, dealt by Boris
    And the totals are Ana 0, Boris 0, Ceca 0, Dule 0
