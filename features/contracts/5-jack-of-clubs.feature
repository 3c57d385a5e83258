Feature: Jack of Clubs contract scoring
  The J♣ costs eight points, and no other card counts.

  Scenario: Ceca's ace catches the jack
    Given Ana is about to deal Jack of Clubs
    When she deals, and the tricks fall like this:
      | Ana | Boris | Ceca | Dule | taken by |
      | A♠  | 7♠    | 9♠   | J♠   | Ana      |
      | 7♥  | A♥    | 9♥   | K♥   | Boris    |
      | 7♣  | 9♣    | A♣   | J♣   | Ceca     |
      | 7♦  | 9♦    | J♦   | A♦   | Dule     |
      | K♠  | 8♠    | 10♠  | Q♠   | Ana      |
      | 8♥  | Q♥    | 10♥  | J♥   | Boris    |
      | 8♣  | 10♣   | Q♣   | K♣   | Dule     |
      | 8♦  | 10♦   | Q♦   | K♦   | Dule     |
    Then the deal scores Ana 0, Boris 0, Ceca +8, Dule 0
