Feature: A circle
  A group keeps its results from game to game under one link, with no account.

  Background:
    Given Ana has founded a circle that plays short games
    And Boris, Ceca and Dule have joined the circle

  Scenario: Games add up
    When the four of them play 2 games in the circle
    Then the circle shows 2 games for each of them, and their wins

  Scenario: A result counts once through restarts
    When the four of them play 1 game in the circle
    And the server restarts, and the last table is opened again
    And the server restarts, and the last table is opened again
    Then the circle shows 1 game for each of them, and their wins

  Scenario: A game that ends early counts for nobody
    When the four of them start a game in the circle and agree to end it
    Then the circle shows 0 games for each of them, and their wins
    And the circle's page says "Ended early"

  Scenario: The old notebook is copied in
    When Boris copies in 120 games and 41 wins for Deda
    Then the circle shows 120 games and 41 wins for Deda

  Scenario: A name moves to a new browser, and back
    When a new browser claims the name Ceca
    Then the new browser is no member
    When Dule agrees to the claim
    Then the new browser is the member Ceca
    And Ceca is told "The name Ceca has moved to another browser."
    When Ceca takes the name back
    Then the new browser is no member

  Scenario: The circle goes on without its founder
    When Boris removes Ana and renews the link
    Then Ana is told "This circle has a new link."
    And Ceca is told "Start the next game"

  Scenario: An evening with bots for the odd seats
    Given Eva, Filip and Goca have joined the circle
    When Ana begins an evening without playing, and draws the first round
    Then the board shows 2 tables with 1 bot each
    And everyone but Ana is offered their seat
