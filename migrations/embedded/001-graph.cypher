// Generated from schema/graph.ts by `npm run generate`.

CREATE NODE TABLE StoreState (
  id STRING PRIMARY KEY,
  `format` INT64,
  `version` INT64,
  `lastWrite` STRING
);
CREATE NODE TABLE ArticleRecord (
  id STRING PRIMARY KEY,
  `url` STRING,
  `versions` INT64,
  `digest` STRING,
  `updated` TIMESTAMP,
  `partial` BOOLEAN,
  `learned` TIMESTAMP,
  `seen` TIMESTAMP,
  `removed` TIMESTAMP
);
CREATE NODE TABLE ArticleVersion (
  id STRING PRIMARY KEY,
  `article` STRING,
  `learned` TIMESTAMP,
  `model` STRING,
  `metadata` STRING,
  `text` STRING,
  `encoding` STRING,
  `analysis` STRING
);
CREATE NODE TABLE Correction (
  id STRING PRIMARY KEY,
  `kind` STRING,
  `made` TIMESTAMP,
  `target` STRING
);
CREATE NODE TABLE Redirect (
  id STRING PRIMARY KEY,
  `kind` STRING,
  `successor` STRING
);
CREATE NODE TABLE Feed (
  id STRING PRIMARY KEY,
  `url` STRING,
  `state` STRING
);
CREATE NODE TABLE Article (
  id STRING PRIMARY KEY,
  `url` STRING,
  `title` STRING,
  `source` STRING,
  `published` TIMESTAMP,
  `utcOffset` INT64,
  `language` STRING,
  `partial` BOOLEAN,
  `model` STRING,
  `origin` STRING
);
CREATE NODE TABLE Mention (
  id STRING PRIMARY KEY,
  `localId` STRING,
  `start` INT64,
  `stop` INT64,
  `text` STRING,
  `quote` STRING,
  `confidence` DOUBLE,
  `factuality` STRING,
  `speaker` STRING,
  `timeText` STRING,
  `timeValue` STRING,
  `timeRejected` STRING,
  `quantities` STRING[]
);
CREATE NODE TABLE Claim (
  id STRING PRIMARY KEY,
  `kind` STRING,
  `relation` STRING,
  `stance` STRING,
  `confidence` DOUBLE,
  `fromMention` STRING,
  `toMention` STRING,
  `timeText` STRING,
  `quote` STRING,
  `speaker` STRING,
  `signal` STRING,
  `causePhrase` STRING,
  `effectPhrase` STRING,
  `condition` STRING,
  `basis` STRING,
  `rejected` STRING
);
CREATE NODE TABLE Event (
  id STRING PRIMARY KEY,
  `label` STRING,
  `type` STRING,
  `class` STRING,
  `lemma` STRING,
  `factuality` STRING,
  `wasPlanned` BOOLEAN,
  `salience` DOUBLE,
  `confidence` DOUBLE,
  `sources` INT64,
  `firstReported` TIMESTAMP,
  `earliestStart` TIMESTAMP,
  `latestStart` TIMESTAMP,
  `earliestEnd` TIMESTAMP,
  `latestEnd` TIMESTAMP,
  `timeText` STRING,
  `timeValue` STRING,
  `timeMention` STRING,
  `timeDisputed` BOOLEAN,
  `durationUnit` STRING,
  `durationStated` BOOLEAN,
  `durationValue` STRING,
  `durationModifier` STRING,
  `durationLikely` STRING[],
  `recurrence` STRING,
  `story` STRING,
  `terms` STRING[]
);
CREATE NODE TABLE Entity (
  id STRING PRIMARY KEY,
  `name` STRING,
  `type` STRING,
  `aliases` STRING[],
  `articles` INT64,
  `latitude` DOUBLE,
  `longitude` DOUBLE,
  `region` STRING,
  `country` STRING,
  `countryCode` STRING,
  `link` STRING
);
CREATE NODE TABLE Story (
  id STRING PRIMARY KEY,
  `label` STRING,
  `articles` INT64,
  `sources` INT64,
  `firstReported` TIMESTAMP,
  `lastReported` TIMESTAMP
);
CREATE NODE TABLE Concept (
  id STRING PRIMARY KEY,
  `name` STRING,
  `reports` INT64,
  `durations` STRING
);
CREATE NODE TABLE Term (
  id STRING PRIMARY KEY,
  `uses` INT64
);
CREATE NODE TABLE Derivation (
  id STRING PRIMARY KEY,
  `state` STRING
);
CREATE REL TABLE `IN_ARTICLE` (
  FROM Mention TO Article,
  FROM Claim TO Article
);
CREATE REL TABLE `REFERS_TO` (
  FROM Mention TO Event
);
CREATE REL TABLE `IN_STORY` (
  FROM Article TO Story
);
CREATE REL TABLE `INSTANCE_OF` (
  FROM Event TO Concept
);
CREATE REL TABLE `HAS_TERM` (
  FROM Event TO Term,
  FROM Entity TO Term,
  FROM Article TO Term
);
CREATE REL TABLE `NAMES` (
  FROM Article TO Entity,
  `name` STRING
);
CREATE REL TABLE `INVOLVES` (
  FROM Event TO Entity,
  `role` STRING,
  `typeRole` STRING
);
CREATE REL TABLE `BEFORE` (
  FROM Event TO Event,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[]
);
CREATE REL TABLE `MEETS` (
  FROM Event TO Event,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[]
);
CREATE REL TABLE `OVERLAPS` (
  FROM Event TO Event,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[]
);
CREATE REL TABLE `STARTS` (
  FROM Event TO Event,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[]
);
CREATE REL TABLE `FINISHES` (
  FROM Event TO Event,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[]
);
CREATE REL TABLE `INCLUDES` (
  FROM Event TO Event,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[]
);
CREATE REL TABLE `SIMULTANEOUS` (
  FROM Event TO Event,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[]
);
CREATE REL TABLE `STARTS_BEFORE` (
  FROM Event TO Event,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[]
);
CREATE REL TABLE `STARTS_WITH` (
  FROM Event TO Event,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[]
);
CREATE REL TABLE `CAUSES` (
  FROM Event TO Event,
  FROM Concept TO Concept,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[],
  `hedged` BOOLEAN,
  `disputed` BOOLEAN
);
CREATE REL TABLE `ENABLES` (
  FROM Event TO Event,
  FROM Concept TO Concept,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[],
  `hedged` BOOLEAN,
  `disputed` BOOLEAN
);
CREATE REL TABLE `PREVENTS` (
  FROM Event TO Event,
  FROM Concept TO Concept,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[],
  `hedged` BOOLEAN,
  `disputed` BOOLEAN
);
CREATE REL TABLE `INTENDS` (
  FROM Event TO Event,
  FROM Concept TO Concept,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[],
  `hedged` BOOLEAN,
  `disputed` BOOLEAN
);
CREATE REL TABLE `DENIED_LINK` (
  FROM Event TO Event,
  FROM Concept TO Concept,
  `relation` STRING,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[]
);
CREATE REL TABLE `REJECTED_LINK` (
  FROM Event TO Event,
  FROM Concept TO Concept,
  `relation` STRING,
  `reason` STRING,
  `confidence` DOUBLE,
  `sources` INT64,
  `claims` STRING[]
);
CREATE REL TABLE `TENDS_TO` (
  FROM Concept TO Concept,
  `relation` STRING,
  `reports` INT64
);
