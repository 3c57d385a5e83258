Feature: Public tables
  A table is private unless its creator makes it public. The home page lists the public ones that are waiting.

  Scenario: A table is private by default
    When Ana creates a game
    Then no public table is listed

  Scenario: A public table is listed with those who sit at it
    Given Ana opens a public table
    When Boris takes a seat at the listed table
    Then the public list shows one table, with Ana, Boris and 2 free seats

  Scenario: A table leaves the list when its game starts
    Given Ana opens a public table
    When Boris takes a seat at the listed table
    And Ceca takes a seat at the listed table
    And Dule takes a seat at the listed table
    Then it is deal 1 of 28, dealt by Ana
    And no public table is listed

  Scenario: Nobody is sent to a table where nobody is waiting
    Given Ana opens a public table
    When Ana closes the public table's page
    Then no public table is listed
    When Ana opens the public table's page again
    Then the public list shows one table, with Ana and 3 free seats
