Feature: Queens contract scoring
  Every queen costs two points. A trick without one is free.

  Scenario: Boris takes three queens and Ceca one
    Given Ana is about to deal Queens
    When she deals, and the tricks fall like this:
      | Ana | Boris | Ceca | Dule | taken by |
      | A♠  | 7♠    | 9♠   | J♠   | Ana      |
      | 7♥  | 9♥    | K♥   | A♥   | Dule     |
      | A♣  | 7♣    | 9♣   | J♣   | Ana      |
      | 7♦  | 9♦    | J♦   | A♦   | Dule     |
      | 8♠  | K♠    | 10♠  | Q♠   | Boris    |
      | 8♥  | Q♥    | 10♥  | J♥   | Boris    |
      | 8♣  | 10♣   | K♣   | Q♣   | Ceca     |
      | 8♦  | K♦    | 10♦  | Q♦   | Boris    |
    Then the deal scores Ana 0, Boris +6, Ceca +2, Dule 0
