Feature: King of Hearts and Last Trick contract scoring
  The K♥ costs four points, and so does the last trick.

  Background:
    Given Ana is about to deal King of Hearts and Last Trick

  Scenario: Dule takes the king and Ana the last trick
    When she deals, and the tricks fall like this:
      | Ana | Boris | Ceca | Dule | taken by |
      | 7♠  | A♠    | 9♠   | J♠   | Boris    |
      | 7♥  | 9♥    | K♥   | A♥   | Dule     |
      | 7♣  | A♣    | 9♣   | J♣   | Boris    |
      | 7♦  | A♦    | 9♦   | J♦   | Boris    |
      | 8♠  | 10♠   | K♠   | Q♠   | Ceca     |
      | 8♥  | 10♥   | Q♥   | J♥   | Ceca     |
      | 8♣  | 10♣   | K♣   | Q♣   | Ceca     |
      | K♦  | 8♦    | 10♦  | Q♦   | Ana      |
    Then the deal scores Ana +4, Boris 0, Ceca 0, Dule +4

  Scenario: Dule takes the king, and later the last trick
    When she deals, and the tricks fall like this:
      | Ana | Boris | Ceca | Dule | taken by |
      | 7♠  | A♠    | 9♠   | J♠   | Boris    |
      | 7♥  | 9♥    | K♥   | A♥   | Dule     |
      | 7♣  | A♣    | 9♣   | J♣   | Boris    |
      | 7♦  | A♦    | 9♦   | J♦   | Boris    |
      | 8♠  | 10♠   | K♠   | Q♠   | Ceca     |
      | 8♥  | 10♥   | Q♥   | J♥   | Ceca     |
      | 8♣  | 10♣   | K♣   | Q♣   | Ceca     |
      | 8♦  | 10♦   | Q♦   | K♦   | Dule     |
    Then the deal scores Ana 0, Boris 0, Ceca 0, Dule +8

  Scenario: The king falls in the last trick, for eight in all
    When she deals, and the tricks fall like this:
      | Ana | Boris | Ceca | Dule | taken by |
      | A♠  | 7♠    | 9♠   | J♠   | Ana      |
      | Q♥  | 8♥    | 10♥  | J♥   | Ana      |
      | 7♣  | A♣    | 9♣   | J♣   | Boris    |
      | 7♦  | A♦    | 9♦   | J♦   | Boris    |
      | 8♠  | 10♠   | K♠   | Q♠   | Ceca     |
      | 8♦  | 10♦   | K♦   | Q♦   | Ceca     |
      | 8♣  | 10♣   | K♣   | Q♣   | Ceca     |
      | 7♥  | 9♥    | K♥   | A♥   | Dule     |
    Then the deal scores Ana 0, Boris 0, Ceca 0, Dule +8
