// Neo4j needs no column for the language of an Event, a Story or a Concept.
