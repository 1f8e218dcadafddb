// Generated from schema/graph.ts by `npm run generate`.

CREATE CONSTRAINT EventloomStoreState_id IF NOT EXISTS FOR (n:EventloomStoreState) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT EventloomArticleRecord_id IF NOT EXISTS FOR (n:EventloomArticleRecord) REQUIRE n.id IS UNIQUE;
CREATE INDEX EventloomArticleRecord_url IF NOT EXISTS FOR (n:EventloomArticleRecord) ON (n.`url`);
CREATE INDEX EventloomArticleRecord_learned IF NOT EXISTS FOR (n:EventloomArticleRecord) ON (n.`learned`);
CREATE INDEX EventloomArticleRecord_learned_plain IF NOT EXISTS FOR (n:ArticleRecord) ON (n.`learned`);
CREATE CONSTRAINT EventloomArticleVersion_id IF NOT EXISTS FOR (n:EventloomArticleVersion) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT EventloomCorrection_id IF NOT EXISTS FOR (n:EventloomCorrection) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT EventloomRedirect_id IF NOT EXISTS FOR (n:EventloomRedirect) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT EventloomFeed_id IF NOT EXISTS FOR (n:EventloomFeed) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT EventloomArticle_id IF NOT EXISTS FOR (n:EventloomArticle) REQUIRE n.id IS UNIQUE;
CREATE INDEX EventloomArticle_url IF NOT EXISTS FOR (n:EventloomArticle) ON (n.`url`);
CREATE INDEX EventloomArticle_published IF NOT EXISTS FOR (n:EventloomArticle) ON (n.`published`);
CREATE INDEX EventloomArticle_published_plain IF NOT EXISTS FOR (n:Article) ON (n.`published`);
CREATE CONSTRAINT EventloomMention_id IF NOT EXISTS FOR (n:EventloomMention) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT EventloomClaim_id IF NOT EXISTS FOR (n:EventloomClaim) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT EventloomEvent_id IF NOT EXISTS FOR (n:EventloomEvent) REQUIRE n.id IS UNIQUE;
CREATE INDEX EventloomEvent_earliestStart IF NOT EXISTS FOR (n:EventloomEvent) ON (n.`earliestStart`);
CREATE INDEX EventloomEvent_type IF NOT EXISTS FOR (n:EventloomEvent) ON (n.`type`);
CREATE INDEX EventloomEvent_story IF NOT EXISTS FOR (n:EventloomEvent) ON (n.`story`);
CREATE INDEX EventloomEvent_earliestStart_plain IF NOT EXISTS FOR (n:Event) ON (n.`earliestStart`);
CREATE CONSTRAINT EventloomEntity_id IF NOT EXISTS FOR (n:EventloomEntity) REQUIRE n.id IS UNIQUE;
CREATE INDEX EventloomEntity_name IF NOT EXISTS FOR (n:EventloomEntity) ON (n.`name`);
CREATE CONSTRAINT EventloomStory_id IF NOT EXISTS FOR (n:EventloomStory) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT EventloomConcept_id IF NOT EXISTS FOR (n:EventloomConcept) REQUIRE n.id IS UNIQUE;
CREATE INDEX EventloomConcept_name IF NOT EXISTS FOR (n:EventloomConcept) ON (n.`name`);
CREATE CONSTRAINT EventloomDerivation_id IF NOT EXISTS FOR (n:EventloomDerivation) REQUIRE n.id IS UNIQUE;
