export const LOOKALIKES: readonly RegExp[] = [
  // Verbs and common nouns.
  /(?<!\b(?:in|of|since|until|last|next|early|late|\d+) )«(?:march|may|sat|sun|wed)»(?! \d)/,
  /«(?:[Aa] |[Tt]he )?second»(?! (?:of|and|or|quarter|half)\b)(?= [a-z])/,
  /«(?:[Aa] |one[ -]|three[ -])?quarters?» of (?!\d{4}|an? (?:hour|century)|(?:this|last|next|the) (?:fiscal )?year)/,
  /«(?:[Tt]he |[Aa] )?fall» (?:in|from|of (?!\d|last|this|next|that))/,
  /(?<!\b(?:[Tt]he|this|last|next|in|of|by|since|until|early|late|each|every|for|and|or|to|through|that|past|following|previous)[ -])«(?:spring|fall)»(?! (?:of )?\d{4}| (?:season|semester|term|election))/,
  /(?<!\b(?:a|per|one|last|every|each|\d+\w*)[ -])«minute»/,
  /(?<!\b(?:[Aa]t the|that|same|this|some) )«[Tt]imes?»|\btime to «time»|«(?:young |old )?ages?»(?<!for «ages»)/,
  /\blight[ -]«/,
  // Names.
  /\b(?:Mrs?|Ms|Miss|Dr|Sir|Minister|President|Theresa)\.? «(?:May|March|April|June|August)»/,
  /(?:\b[Tt]he «|«[Tt]he )Sun»|\b(?:USA|Russia|India) «Today»|«(?:The )?(?:Daily|Sunday)» (?:Mail|Telegraph|Times|Mirror|Express)/,
  // Amounts and labels.
  /(?<!\b(?:at|around|about|until|from|to) )«\d:\d\d:\d\d»(?! ?[ap]\.?m| [A-Z]{3})/,
  /(?:[$£€¥#]|\b(?:[Ff]light|[Rr]oom|[Rr]oute|[Rr]esolution|[Gg]ate|[Mm]odel|No\.) |\b[A-Z]-)«[\d.,-]+»/,
  /(?<!\b(?:[Ii]n|[Ss]ince|[Bb]y|[Uu]ntil|[Tt]he) )«\d+»(?:%| (?:percent|per cent|people|residents|units|workers|troops|tonnes|tons|points|jobs|homes|miles|metres|meters)\b)/,
  /(?<!\b(?:at|around|about|by|until|from|to|before|after|and) )«\d+\.\d+»/,
];
