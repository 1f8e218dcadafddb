import { type Iris, webIri } from "../iris.js";
import type { ArticleRecord, ClaimRecord, MentionRecord } from "../read/records.js";
import { camelCase, constant, decimal, type Resource, term, worded } from "../terms.js";

const CLAIM_CLASSES = { temporal: "el:TemporalClaim", causal: "el:CausalClaim", subevent: "el:SubEventClaim" } as const;

export function articleResource(article: ArticleRecord, iris: Iris): Resource {
  return {
    iri: iris.of("article", article.id),
    types: ["el:Article", "prov:Entity"],
    properties: {
      "dcterms:identifier": article.id,
      "dcterms:title": worded(article.title, article.language),
      "dcterms:issued": article.published,
      "dcterms:language": article.language,
      "dcterms:source": webIri(article.url),
      "el:url": article.url,
      "el:outlet": article.source,
      "el:partial": article.partial || null,
      "el:model": article.model,
      "el:origin": iris.of("article", article.origin),
      "el:inStory": article.stories.map((id) => iris.of("story", id)),
      "el:names": article.entities.map((id) => iris.of("entity", id)),
      "el:fullText": worded(article.text, article.language),
    },
  };
}

export function mentionResource(mention: MentionRecord, iris: Iris): Resource {
  return {
    iri: iris.of("mention", mention.id),
    types: ["el:Mention", "prov:Entity"],
    properties: {
      "el:refersTo": mention.event && iris.of("event", mention.event),
      "prov:wasQuotedFrom": iris.of("article", mention.article),
      "el:words": worded(mention.text, mention.language),
      "el:quote": worded(mention.quote, mention.language),
      "el:startOffset": mention.start,
      "el:stopOffset": mention.stop,
      "el:reportedAs": constant(mention.factuality),
      "el:confidence": decimal(mention.confidence),
      "el:speaker": mention.speaker,
      "el:timeText": worded(mention.timeText, mention.language),
      "el:timeValue": mention.timeValue,
      "el:timeRejectedBecause": mention.timeRejected,
      "el:figure": mention.quantities?.map((figure) => worded(figure, mention.language)),
    },
  };
}

export function claimResource(claim: ClaimRecord, iris: Iris): Resource {
  return {
    iri: iris.of("claim", claim.id),
    types: ["el:Claim", CLAIM_CLASSES[claim.kind], "prov:Entity"],
    properties: {
      "el:fromMention": claim.fromMention && iris.of("mention", claim.fromMention),
      "el:relation": term(`el:${camelCase(claim.relation)}`),
      "el:toMention": claim.toMention && iris.of("mention", claim.toMention),
      "el:timeText": worded(claim.timeText, claim.language),
      "el:stance": constant(claim.stance),
      "el:confidence": decimal(claim.confidence),
      "prov:wasQuotedFrom": iris.of("article", claim.article),
      "el:quote": worded(claim.quote, claim.language),
      "el:speaker": claim.speaker,
      "el:signal": worded(claim.signal, claim.language),
      "el:causePhrase": worded(claim.causePhrase, claim.language),
      "el:effectPhrase": worded(claim.effectPhrase, claim.language),
      "el:condition": worded(claim.condition, claim.language),
      "el:inferredFrom": claim.basis,
      "el:rejectedBecause": claim.rejected,
    },
  };
}
