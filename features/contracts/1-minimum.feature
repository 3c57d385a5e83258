Feature: Minimum contract scoring
  Every trick costs its taker a point.

  Scenario: Player takes 3 tricks
    Given a new game with contract Minimum
    When player 1 wins three tricks
    Then player 1’s score increases by three points

  Scenario: Everyone pays for their own tricks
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
    Then the deal scores Ana +3, Boris 0, Ceca +4, Dule +1
