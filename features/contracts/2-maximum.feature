Feature: Maximum contract scoring
  Every trick takes a point off its taker's score.

  Scenario: The more tricks, the better
    Given Ana is about to deal Maximum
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
    Then the deal scores Ana −3, Boris 0, Ceca −4, Dule −1
